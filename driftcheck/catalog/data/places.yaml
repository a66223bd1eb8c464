# How sentences name parts of a project.

# After one of these, any word names a place.
place_nouns: [layer, module, package, folder, directory, dir, crate, process, file]
# Words that name no place, however they stand.
no_place: [between, across, among, external, internal, internals, anything, everything, nothing, others, outward, upward, upwards, circular, cyclic, relative, third-party, new, runtime,
  private, public, them, it, this, that, same, one, single, own, each, wildcard, star, barrel, deep, default, dynamic, lazy, unused, side-effect,
  high-level, low-level, higher-level, lower-level]
# Words that only look like a path.
no_path: [i/o]

# Layers as sentences name them: the folders that they stand for, and how far from the core they lie.
layers:
  - {rank: 3, say: [routes, route, routers, route handlers, endpoints], folders: [routes, route, routers, endpoints]}
  - {rank: 3, say: [handlers, handler, http handlers], folders: [handlers, handler]}
  - {rank: 3, say: [controllers, controller], folders: [controllers, controller]}
  - {rank: 3, say: [views, view], folders: [views]}
  - {rank: 3, say: [components, component, ui components, react components], folders: [components]}
  - {rank: 3, say: [ui], folders: [ui, components]}
  - {rank: 3, say: [pages], folders: [pages]}
  - {rank: 3, say: [presentation], folders: [presentation]}
  - {rank: 3, say: [renderer], folders: [renderer]}
  - {rank: 3, say: [frontend], folders: [frontend]}
  - {rank: 3, say: [resolvers], folders: [resolvers, resolver]}
  - {rank: 3, say: [transport], folders: [transport]}
  - {rank: 3, say: [cli], folders: [cli]}
  - {rank: 3, say: [web], folders: [web]}
  - {rank: 3, say: [api], folders: [api], vague: true}
  - {rank: 3, say: [backend], folders: [backend], vague: true}
  - {rank: 3, say: [server], folders: [server], vague: true}
  - {rank: 2, say: [services, service], folders: [services, service]}
  - {rank: 2, say: [application], folders: [application], vague: true}
  - {rank: 2, say: [use cases, usecases, use-cases, usecase], folders: [usecases, use_cases, use-cases, usecase]}
  - {rank: 2, say: [features, feature], folders: [features]}
  - {rank: 2, say: [hooks], folders: [hooks], vague: true}
  - {rank: 1, say: [repositories, repository, repos, repo, repository classes], folders: [repositories, repository, repos, repo]}
  - {rank: 1, say: [data layer, data access layer, data-access layer, dal, persistence layer, db layer, database layer, storage layer],
     folders: [db, database, data, dal, dao, daos, persistence, repositories, repository, repos, repo, storage, store, crud, queries]}
  - {rank: 1, say: [db], folders: [db]}
  - {rank: 1, say: [store], folders: [store, stores], vague: true}
  - {rank: 1, say: [adapters, adapter], folders: [adapters, adapter]}
  - {rank: 1, say: [infrastructure, infra], folders: [infrastructure, infra]}
  - {rank: 0, say: [domain], folders: [domain]}
  - {rank: 0, say: [core], folders: [core]}
  - {rank: 0, say: [models, model], folders: [models, model], vague: true}
  - {rank: 0, say: [entities], folders: [entities]}
  - {rank: 0, say: [ports], folders: [ports]}
  - {rank: 0, say: [shared], folders: [shared]}
  - {rank: 0, say: [utils], folders: [utils]}

# Code that serves the project and is no part of any layer.
tooling_folders: [scripts, examples, docs, seeds, seeders, prisma]
tooling_files: [setup.py, noxfile.py, seed.py, seed.ts, seed.js, knexfile.js, knexfile.ts, gulpfile.js, build.rs, magefile.go, tools.go]

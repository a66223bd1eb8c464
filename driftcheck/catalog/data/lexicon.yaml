# The words by which `check` compares a proposal with a decision.
# Inflections need no entries of their own: everything here is stemmed.

stopwords: >-
  a an the this that these those our ours we us i me my you your they them their it its he she his her is are was were be been being am has have had
  having do does did done doing will would shall should can could may might must let lets let's we'll i'll we're i'm it's they're we've i've i'd we'd that's
  there there's here and or nor but so then than also just only even still yet too very really quite more most much many some any all both either
  each every other another such same for in on at from to into onto with via through by as of over under inside within across during behind before
  after when whenever if unless until once where which who whom whose what while per between against about around up down out off away back again
  no not never without don't doesn't won't isn't aren't cannot can't didn't shouldn't mustn't instead rather please now ever always anything
  something everything nothing anyone anywhere use using used uses add adding adds added new make makes making made get gets getting go goes going
  want wants e.g i.e etc like because since simply basically actually maybe perhaps thing things way itself themselves them first next finally s t
  adopt introduce start begin try able one ones well else

irregular: {drawn: draw, drew: draw, coercion: coerce, advertise: advert, advertising: advert, advertisement: advert, driven: drive,
  written: write, wrote: write, rewritten: rewrite, overwritten: overwrite, ran: run, sent: send, kept: keep, built: build, held: hold,
  shown: show, hidden: hide, taken: take, given: give, paid: pay, sold: sell, bought: buy, left: leave, chosen: choose, frozen: freeze, thrown: throw,
  people: person, children: child, indices: index, storage: store, config: configuration, configs: configuration, db: database, dbs: database,
  prod: production, repo: repository, repos: repository, app: application, apps: application, env: environment, auth: authentication,
  async: asynchronous, docs: documentation, deps: dependency, stats: statistics, dedupe: deduplicate, dedup: deduplicate, admin: administrator,
  admins: administrator, id: identifier, ids: identifier, deployment: deploy, deployments: deploy, persistence: persist, analyses: analysis,
  catalogue: catalog, colour: color, colours: color, licence: license, behaviour: behavior, centre: center, signin: login, logon: login}

# Adjectives that a stemmer would take for a verb.
unstemmed: [fixed, general, generic, universal, organic, experimental]

# Written with a hyphen, these stay one word with what follows: "pre-render" is not "render".
prefixes: [pre, re, un, non, de, co, multi, auto, micro, mono, anti, sub, semi, e]

# Words so usual in software work that one of them alone shows nothing.
common: >-
  access account action active address admin agent alert allow amount api application approach area article asset attribute author automatic available
  backend background bad bar base basic batch big bit block board body book box branch browser bug build built business button cache call card case
  category center change channel chart check class clean clear click client close cloud code collection color column command comment commit common
  company complete component configuration connection content context control copy core cost count create csv current custom customer daily dashboard
  data database date day default delete deploy design detail developer device different direct directory disk display document documentation domain
  download draft early easy edit editor email empty enable end endpoint engine entry environment error event exist export external fail failure fast
  feature feed field file filter fix flag flow folder form format free front frontend full function game general generate global good group handle
  handler hard head header health help high history hold home hook host hour html http icon identifier image import include index info input insert
  install instance interface internal issue item job json keep key kind label language large last late layer layout leave length level library limit
  line link list live load local location lock log logic long look low machine main manage manager manual map mark master match member memory menu
  merge message method minute mobile mode model module month move multiple name native need network night node note number object offer old online open
  operation option order output own owner package page panel part party pass path pattern payment person phone pick pipeline place plain plan platform
  player point policy pool port post price print private process product production profile program project provider public publish pull push put query
  queue quick range rate raw read reader real reason record region release remote remove render report repository request require resource response
  result return review role root route row rule run runtime save scale schedule schema scope score screen script search second section select send
  separate serve server service session set setting share shared ship short show side sign simple single site size slow small soft source space staff
  stage standard state static status step stop store stream string structure style support switch sync system tab table tag take target task team
  template test text third time token tool top total track tracker tree trigger turn two type unit update upload url user value vendor version view
  wait web week weight whole window work worker workflow write year yaml xml zone fixed flat float double native shell stack thread timer scratch

# Each line is one meaning. A word may have several.
synonyms:
  # Doing things to data
  - store, save, persist, write, keep, retain, cache, record, hold, stash, put, log, dump, archive, remember
  - modify, edit, change, update, mutate, alter, rewrite, overwrite, amend, patch, regenerate, rename, correct, adjust, in place, mutable, editable
  - delete, remove, erase, purge, wipe, destroy, drop, truncate, prune, discard
  - send, transmit, upload, post, forward, push, ship, share, submit, sync, report, stream, export, pass, leave, hand over
  - show, display, expose, reveal, print, include, surface, list, visible
  - publish, go live, push live, release, announce, emit, broadcast
  - deploy, release, ship, roll out, rollout, promote
  - fetch, download, load, pull, retrieve, request, call, query, lookup, look up, hit, talk to, connect, read, access
  - collect, gather, capture, track, record, harvest, log
  - require, need, mandatory, must, force, depend, compulsory, obligatory, insist
  - disable, turn off, switch off, skip, bypass, opt out
  - copy, clone, dump, snapshot, backup, restore, replica, replicate, mirror, export, extract
  - split, break up, carve out, extract, pull out, separate, decompose
  - parse, reparse, read, reread, scan
  - restart, start over, from scratch, rerun, relaunch
  - validate, verify, check, sanitize
  - approve, approval, review, reviewer, sign off, signoff, four eyes, second pair of eyes
  - retry, try again, reattempt, resend, redeliver
  - generate, create, produce, synthesize
  - compute, calculate, derive, work out, decide, resolve
  - charge, bill, invoice, pay, fee, paid, subscription, premium, purchase, buy, sell
  - commit, check in, checked into, version control, git, repository
  - hard code, hardcode, inline, embed, bake, literal
  - expire, expiry, ttl, lifetime, time to live, timeout, valid for
  - retention, retain, keep for
  - lock, mutex, semaphore, advisory lock
  - proxy, relay, pass through, forward, tunnel
  - notify, notification, alert, reminder, ping
  - encrypt, cipher, encipher
  - compress, zip, gzip
  - anonymous, anonymize, pseudonymize, deidentify, masked, scrubbed
  - mock, stub, fake, test double
  - throttle, rate limit, quota
  # Things
  - url, link, slug, permalink, address, uri
  - image, picture, photo, photograph, illustration, artwork, art, thumbnail, avatar
  - article, story, post, piece
  - user, customer, member, visitor, person, subscriber, client, account holder
  - staff, employee, operator, administrator, support agent
  - row, record, entry
  - column, field, attribute, property
  - disk, file, filesystem, drive, folder, directory
  - log, logging, logger, log line, stdout, console
  - database, datastore, data store, table, sql
  - configuration, setting, preference
  - option, flag, switch, toggle, setting
  - secret, credential, api key, password, passphrase, private key, access key, token
  - password, passcode, passphrase
  - login, log in, sign in, sign into, log into, sign up, signup, account, register, authentication
  - social login, sign in with google, login with google, google sign in, google login, facebook login, sign in with apple, github login, oauth login
  - card number, pan, credit card, card details, card data, cvv, cvc
  - personal data, pii, personal information, personally identifiable, email address, phone number, date of birth, home address, full name, ssn, ip address
  - location, gps, coordinates, position, latitude, geolocation, whereabouts
  - medical, health, diagnosis, treatment, clinical, medication, prescription, symptom
  - money, amount, price, fee, currency, balance, total, cost, dollar, euro
  - time, timestamp, date, datetime
  - sms, text message, texting
  - email, mail, inbox
  - production, live, real
  - staging, qa, test environment, sandbox, preview environment, development environment, dev environment, laptop
  - telemetry, analytics, phone home, usage statistics, usage data, usage tracking, usage metrics, tracking pixel, beacon, crash report, tracking script
  - tracker, analytics, pixel, tracking script, tag manager, retargeting, session replay, fingerprinting, heatmap
  - advert, ad, ads, advertising, advertisement, sponsored, banner ad, interstitial
  - third party, external, vendor, outside, saas, hosted service
  - network, internet, online, cloud, remote, hosted, connectivity
  - daemon, background process, background service, resident, long running process, always on, always running, system service
  - plugin, extension, addon, add on, mod
  - script, scriptable, scripting, programmable
  - browser, client, frontend, front end, client side, device
  - server, backend, back end, server side, origin
  - handler, controller, view, route, endpoint, resolver
  - broker, queue, message bus, event bus, topic
  - cron, crontab, scheduler, scheduled job, timer, periodic
  - job, task, worker
  - main, master, trunk, default branch
  - pull request, pr, merge request
  - dependency, library, package, crate, gem
  - binary, executable
  - ai, llm, language model, generative, gpt, chatgpt, machine generated, ai generated
  - machine learning, ml, neural network, classifier, trained model
  - root, sudo, superuser, privileged, elevated, administrator rights
  - global, singleton, module level, static mutable
  - exception, throw, raise, panic
  - tenant, organization, workspace, customer
  - version, revision
  - mtime, modification time, modified time, last modified
  - mobile, phone, ios, android, smartphone
  - nosql, document database, document store, schemaless, mongodb, dynamodb, couchdb, firestore, cassandra
  - spreadsheet, excel, google sheet, xlsx
  - blockchain, nft, crypto token, web3, smart contract
  - microtransaction, in app purchase, loot box, pay to win, real money
  - event sourcing, event log, event store, replay
  - stored procedure, database trigger, plpgsql, database function
  - feature flag, feature toggle, kill switch
  - breaking change, backwards incompatible, backward incompatible, incompatible
  - force push, rewrite history
  - two factor, 2fa, mfa, multifactor, second factor, totp
  - tls, ssl, https
  - gpu, cuda
  - directly, direct, straight
  - whole, entire, full, complete
  - forever, indefinitely, permanently, never expire
  - shared, common, same

# Each entry is a design question, and each of its lines one answer. Choosing one answer turns down the others.
# A phrase with `!` settles the question by itself. The others count only where the proposal is on the decision's topic.
opposites:
  - - monolith!, monolithic!, single deployable, one deployable, single service
    - microservice!, separate service, own service, standalone service, independent service, separately deployed!, independently deployed!, independently deployable!, own deployable!
    - serverless!, lambda function, cloud function, faas
  - - monorepo!, single repository, one repository
    - polyrepo!, multirepo!, separate repository!, own repository!, repository per!
  - - poll, polling
    - webhook, callback
    - websocket, socket
    - server sent event, sse, event stream
  - - synchronous, inline, blocking, in the request, during the request, inside the request, in the handler
    - asynchronous, in the background, background job, queued, background worker
  - - batch, nightly, overnight, once a day
    - real time, realtime, streaming, immediately, instantly, as they arrive, as it arrives
  - - soft delete!, tombstone, deleted at, mark as deleted, marked as deleted
    - hard delete!, permanently delete!, physically delete!, delete permanently!, delete outright, really delete, permanently remove, purge, delete from
  - - append only, immutable, write once, insert only
    - mutable, in place, overwrite, editable, edit, modify
  - - utc
    - local time!, wall clock, local timezone!, local time zone!, naive datetime!, naive timestamp!, server time
  - - integer, cent, minor unit, pence, fixed point
    - float, floating point, as a double, as doubles, float64, double precision
    - decimal, bigdecimal
  - - uuid, guid, uuidv4, uuidv7, random identifier
    - autoincrement!, serial, bigserial!, sequential identifier!, sequential integer, incrementing integer!, integer identifier, integer primary key!
    - ulid
    - natural key!
  - - cursor, keyset
    - offset, page number
  - - server side render!, server rendered!, ssr!, render on the server!, rendered on the server!
    - client side render!, client rendered!, single page application!, spa, render in the browser!, rendered in the browser!
    - prerender, static generation!, statically generated!, ssg, static site
  - - server side, on the server, in the backend, on the backend, server authoritative
    - client side, on the client, in the browser, on device, on the device, in the frontend, client authoritative, trust the client, on the phone
  - - client server, dedicated server, authoritative server, central server
    - peer to peer!, p2p!
  - - self host, on premises, on prem, own hardware, own server, bare metal, in house
    - managed service, saas, hosted service, fully managed, cloud hosted, vendor hosted
  - - server session, session cookie, server side session, cookie session, httponly cookie, http only cookie
    - jwt, json web token, stateless token, bearer token
    - localstorage, local storage, sessionstorage
  - - passwordless, magic link, passkey, single sign on, sso
    - password, username and password
  - - opt in, off by default, disabled by default, explicit consent
    - opt out, on by default, enabled by default, pre ticked, prechecked, without asking
  - - allowlist, allow list, whitelist, deny by default, default deny
    - denylist, deny list, blocklist, blacklist, allow by default
  - - trunk based!, short lived branch
    - gitflow!, git flow!, long lived branch!, develop branch!, release branch!, long lived feature branch!, long running branch!
  - - squash
    - merge commit!
    - rebase
  - - semantic versioning!, semver!
    - calendar versioning!, calver!, date based version!
  - - optimistic lock!, optimistic concurrency!, version column
    - pessimistic lock!, select for update!, row lock, table lock
    - last write wins!, last writer wins!
    - crdt!
  - - strong consistency!, strongly consistent!
    - eventual consistency!, eventually consistent!
  - - at least once
    - at most once, fire and forget, best effort
  - - shared schema, shared database, row level security, tenant column, tenant identifier column
    - schema per!, own schema, separate schema
    - database per!, own database, separate database, dedicated database
  - - normalized, third normal form
    - denormalized, json blob
  - - encrypted, encryption, hashed
    - plaintext!, plain text, unencrypted!, cleartext!, clear text, in the clear
  - - automated, automatic, automatically
    - manual, manually, by hand
  - - infrastructure as code, gitops
    - by hand, manually, in the console, clickops!, web console, aws console
  - - pinned, pin, exact version, lockfile
    - unpinned, unpin, version range, floating version, latest tag, caret range
  - - static link, statically linked, static binary
    - dynamic link, dynamically linked, shared library
  - - offline first, local first, work offline
    - online only!, always online!, require a connection, require internet, require connectivity
  - - native application, fully native
    - webview!, web view!, hybrid application
  - - composition
    - inheritance, subclass, base class, class hierarchy
  - - result type, error value, return error
    - exception, throw, panic
  - - single region, one region
    - multiregion!, second region!, another region, active active!
  - - eu, europe, european union, frankfurt, ireland
    - us east, us west, united states, usa, us region, virginia, oregon, us based
  - - blue green!
    - canary
    - rolling update!, rolling deploy!
  - - forward only, roll forward
    - down migration!, rollback script, reversible migration
  - - role based!, rbac!
    - attribute based!, abac!
    - access control list!, acl, per user permission!
  - - url versioning, path versioning, version in the url, version in the path, url path, url prefix
    - header versioning!, accept header, version header, custom header
  - - environment variable
    - configuration file
    - hard code, hardcode
  - - synthetic, fake data, generated data, made up
    - real data, production data!, production dump!, production backup, production snapshot!, production copy, copy of production!, real customer, real user, live data
  - - private, internal only, behind the vpn, signed url, presigned
    - publicly, public bucket!, public read!, world readable!, open to the internet!, public internet, public url
  - - read only
    - writable, read write, write access, write back
  - - metric units, si units, celsius, kilogram, kilometer
    - imperial, fahrenheit, miles, pounds, lbs, ounces, inches
  - - fixed timestep!, fixed time step!, fixed tick
    - variable timestep!, variable time step!, delta time, frame time
  - - snake case
    - camel case, camelcase
    - kebab case
  - - stay on the device, stay on device, stay local, local only, on device only, never leave
    - upload, to our server, to the cloud, to our backend, to the server
  - - backwards compatible, backward compatible, additive
    - breaking change!, backwards incompatible!, backward incompatible!
  - - tabs
    - spaces
  - - single threaded
    - multithreaded, thread pool, worker thread
  - - fail closed!
    - fail open!
  - - one time purchase, one off purchase, pay once, buy once
    - subscription, monthly fee, recurring
    - free to play, freemium, ad supported
  - - open source
    - proprietary, closed source
  - - structured log, json log
    - plain text log!, free text log!, unstructured log!, printf, print statement
  - - hourly, every hour
    - daily, every day, nightly, every night, once a day
    - weekly, every week, once a week
    - monthly, every month, once a month
    - quarterly

numbers: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fourteen: 14, fifteen: 15,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, hundred: 100}

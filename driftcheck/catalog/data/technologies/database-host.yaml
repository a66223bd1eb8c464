label: hosted database
subjects: [database host, database hosting, db hosting, database provider, managed database, hosted database]
hints: [database, db, hosting]
spans_ecosystems: true
technologies:
  neon:
    name: Neon
    aka: [neondb, neon postgres, vercel postgres]
    words: [neon]
    packages: {js: ["@neondatabase/serverless", "@vercel/postgres", "@prisma/adapter-neon"]}
    hosts: [console.neon.tech/api, "*.aws.neon.tech"]
    can_be: [database]
    implies: [postgresql]
  planetscale:
    name: PlanetScale
    packages: {js: ["@planetscale/database", "@prisma/adapter-planetscale"]}
    hosts: [api.planetscale.com, "*.psdb.cloud"]
    can_be: [database]
    implies: [mysql]
  turso:
    name: Turso
    aka: [libsql]
    packages:
      js: ["@libsql/client", "@prisma/adapter-libsql"]
      python: [libsql, libsql-client]
      rust: [libsql]
    urls: [libsql]
    settings: ["dialect:turso"]
    hosts: [api.turso.tech, "*.turso.io"]
    can_be: [database]
    implies: [sqlite]
  cloudflare-d1:
    name: Cloudflare D1
    aka: [d1]
    words: [d1]
    packages: {js: ["@prisma/adapter-d1"]}
    imports: {js: ["@prisma/adapter-d1", drizzle-orm/d1]}
    can_be: [database]
    implies: [sqlite]
  mongodb-atlas:
    name: MongoDB Atlas
    hosts: [data.mongodb-api.com, "*.data.mongodb-api.com"]
    can_be: [database]
    implies: [mongodb]

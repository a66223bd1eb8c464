label: session library
subjects: [session library, session middleware]
technologies:
  express-session:
    name: express-session
    packages: {js: [express-session, connect-pg-simple, connect-redis, connect-mongo]}
  cookie-session:
    name: cookie-session
    words: [cookie session]
    packages: {js: [cookie-session]}
  iron-session:
    name: iron-session
    packages: {js: [iron-session]}
  fastify-session:
    name: "@fastify/session"
    packages: {js: ["@fastify/session"]}
  fastify-secure-session:
    name: "@fastify/secure-session"
    packages: {js: ["@fastify/secure-session"]}
  gorilla-sessions:
    name: gorilla/sessions
    packages: {go: [github.com/gorilla/sessions]}
  scs-go:
    name: alexedwards/scs
    packages: {go: [github.com/alexedwards/scs]}
  tower-sessions:
    name: tower-sessions
    packages: {rust: [tower-sessions]}
  axum-session:
    name: axum_session
    packages: {rust: [axum_session]}

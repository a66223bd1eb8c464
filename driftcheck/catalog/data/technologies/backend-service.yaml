label: backend as a service
subjects: [backend as a service, baas, backend platform, backend service, hosted backend, managed backend]
hints: [backend, back-end, platform, database, auth, storage, 后端]
bans: [baas, backend as a service]
spans_ecosystems: true
technologies:
  supabase:
    name: Supabase
    packages:
      python: [supabase]
      js: ["@supabase/supabase-js", "@supabase/ssr", supabase, "@nuxtjs/supabase"]
    files: [supabase/config.toml]
    hosts: ["*.supabase.co"]
    can_be: [database, auth, object-storage, realtime]
    implies: [postgresql]
    companions: [supabase-auth, supabase-storage, supabase-realtime, pgvector]
  firebase:
    name: Firebase
    packages:
      python: [firebase-admin, pyrebase4]
      js: [firebase, firebase-admin, "@react-native-firebase/app", "@angular/fire"]
      go: [firebase.google.com/go]
    can_be: [database, auth, object-storage, realtime]
    companions: [firestore, firebase-auth, firebase-storage, firebase-realtime-database, firebase-hosting, gcs,
      google-cloud]
  appwrite:
    name: Appwrite
    packages: {python: [appwrite], js: [appwrite, node-appwrite]}
    hosts: ["*cloud.appwrite.io/v1"]
    can_be: [database, auth, object-storage, realtime]
  pocketbase:
    name: PocketBase
    packages: {js: [pocketbase], go: [github.com/pocketbase/pocketbase]}
    can_be: [database, auth, object-storage, realtime]
    companions: [sqlite]
  convex:
    name: Convex
    words: [convex]
    packages: {js: [convex], python: [convex]}
    hosts: ["*.convex.cloud", "*.convex.site"]
    also: [database]
    can_be: [database, auth, object-storage, realtime]
    companions: [convex-auth]
  aws-amplify:
    name: AWS Amplify
    aka: [amplify]
    words: [amplify]
    packages: {js: [aws-amplify, "@aws-amplify/backend"]}
    can_be: [database, auth, object-storage, realtime]
    companions: [amazon-cognito, dynamodb, s3, graphql]
  nhost:
    name: Nhost
    packages: {js: ["@nhost/*"]}
    hosts: ["*.nhost.run"]
    can_be: [database, auth, object-storage, realtime]
    companions: [postgresql, graphql, hasura]
  parse-server:
    name: Parse Server
    packages: {js: [parse-server]}
    can_be: [database, auth, object-storage, realtime]
    companions: [mongodb]
  instantdb:
    name: InstantDB
    packages: {js: ["@instantdb/*"]}
    hosts: [api.instantdb.com]
    also: [database]
    can_be: [database, auth, object-storage, realtime]

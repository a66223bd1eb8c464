label: hosting platform
subjects: [hosting, hosting platform, hosting provider, deployment, deployment platform, deployment target, deploy,
  deploy target, paas, 部署, 托管, ホスティング, デプロイ, despliegue, alojamiento, hospedagem, hébergement]
hints: [platform, infrastructure, infra, host, cloud, compute, production]
bans: [paas]
spans_ecosystems: true
overlaps: [scheduler]
technologies:
  vercel:
    name: Vercel
    packages: {js: [vercel, "@sveltejs/adapter-vercel", "@astrojs/vercel", "@vercel/node"]}
    files: [vercel.json]
    settings: ["action:amondnet/vercel-action", "command:vercel"]
    hosts: [api.vercel.com]
  netlify:
    name: Netlify
    packages:
      js: [netlify-cli, "@netlify/functions", "@netlify/plugin-nextjs", "@sveltejs/adapter-netlify",
        "@astrojs/netlify"]
    files: [netlify.toml]
    settings: ["action:nwtgck/actions-netlify", "command:netlify"]
    hosts: [api.netlify.com]
  cloudflare-workers:
    name: Cloudflare Workers
    aka: [cloudflare pages, cloudflare, cf workers]
    words: [wrangler]
    packages:
      js: [wrangler, "@sveltejs/adapter-cloudflare", "@astrojs/cloudflare", "@opennextjs/cloudflare",
        "@cloudflare/next-on-pages"]
    files: [wrangler.toml, wrangler.json, wrangler.jsonc]
    settings: [action:cloudflare/wrangler-action, action:cloudflare/pages-action, command:wrangler deploy,
      command:wrangler pages]
    can_be: [js-runtime]
  flyio:
    name: Fly.io
    aka: [fly]
    words: [fly]
    files: [fly.toml]
    settings: ["action:superfly/flyctl-actions*", command:flyctl, command:fly deploy]
    hosts: [api.machines.dev, api.fly.io]
  railway:
    name: Railway
    words: [railway]
    files: [railway.json, railway.toml]
    settings: ["command:railway"]
    hosts: [backboard.railway.app, backboard.railway.com]
  render:
    name: Render
    aka: [render.com]
    words: [render]
    files: [render.yaml]
    hosts: [api.render.com]
  heroku:
    name: Heroku
    files: [heroku.yml]
    settings: ["action:akhileshns/heroku-deploy", "command:heroku"]
    hosts: [api.heroku.com]
  firebase-hosting:
    name: Firebase Hosting
    settings: ["action:FirebaseExtended/action-hosting-deploy"]
  google-cloud-run:
    name: Google Cloud Run
    aka: [cloud run]
    settings: ["action:google-github-actions/deploy-cloudrun"]
    companions: [google-cloud]
  google-app-engine:
    name: Google App Engine
    aka: [app engine]
    settings: ["action:google-github-actions/deploy-appengine"]
    companions: [google-cloud]
  aws-lambda:
    name: AWS Lambda
    packages: {python: [mangum, zappa], js: [serverless-http]}
    files: [zappa_settings.json]
    companions: [aws]
  amazon-ecs:
    name: Amazon ECS
    aka: [aws ecs, ecs fargate, fargate, aws fargate]
    settings: ["action:aws-actions/amazon-ecs-deploy-task-definition"]
    companions: [aws, aws-lambda]
  aws-elastic-beanstalk:
    name: AWS Elastic Beanstalk
    aka: [elastic beanstalk]
    files: [".ebextensions/*.config"]
    companions: [aws, aws-lambda]
  azure-app-service:
    name: Azure App Service
    settings: ["action:azure/webapps-deploy"]
    companions: [azure]
  azure-static-web-apps:
    name: Azure Static Web Apps
    files: [staticwebapp.config.json]
    settings: ["action:Azure/static-web-apps-deploy"]
    companions: [azure]
  digitalocean-app-platform:
    name: DigitalOcean App Platform
    files: [.do/app.yaml]
  deno-deploy:
    name: Deno Deploy
    settings: ["action:denoland/deployctl"]
  github-pages:
    name: GitHub Pages
    aka: [gh pages]

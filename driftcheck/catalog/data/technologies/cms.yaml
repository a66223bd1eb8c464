label: content management system
subjects: [cms, headless cms, content management, content management system, content platform, 内容管理]
hints: [content, blog, admin]
bans: [cms, headless cms]
spans_ecosystems: true
technologies:
  sanity:
    name: Sanity
    words: [sanity]
    packages: {js: [sanity, "@sanity/client", next-sanity]}
    files: ["sanity.config.*"]
    hosts: ["*.api.sanity.io", "*.apicdn.sanity.io"]
  contentful:
    name: Contentful
    packages: {js: [contentful, contentful-management], python: [contentful]}
    hosts: [cdn.contentful.com, api.contentful.com, graphql.contentful.com, preview.contentful.com]
  strapi:
    name: Strapi
    packages: {js: ["@strapi/strapi", "@strapi/client", strapi]}
    hosts: ["*.strapiapp.com"]
  payload:
    name: Payload
    aka: [payload cms]
    words: [payload]
    packages: {js: [payload, "@payloadcms/*"]}
  directus:
    name: Directus
    packages: {js: [directus, "@directus/sdk"]}
    images: [directus/directus]
  keystone:
    name: Keystone
    aka: [keystonejs]
    words: [keystone]
    packages: {js: ["@keystone-6/core"]}
  keystatic:
    name: Keystatic
    packages: {js: ["@keystatic/*"]}
  storyblok:
    name: Storyblok
    packages: {js: ["@storyblok/*", storyblok-js-client]}
    hosts: ["api*.storyblok.com", gapi.storyblok.com, mapi.storyblok.com]
  prismic:
    name: Prismic
    packages: {js: ["@prismicio/*"]}
    hosts: ["*.cdn.prismic.io/api"]
  datocms:
    name: DatoCMS
    packages: {js: ["@datocms/*", react-datocms]}
    hosts: [graphql.datocms.com, site-api.datocms.com]
  tinacms:
    name: TinaCMS
    packages: {js: [tinacms]}
  decap-cms:
    name: Decap CMS
    aka: [netlify cms]
    packages: {js: [decap-cms, decap-cms-app, netlify-cms, netlify-cms-app]}
  ghost:
    name: Ghost
    words: [ghost]
    packages: {js: ["@tryghost/content-api"]}
    images: [ghost]
    hosts: ["*.ghost.io/ghost/api"]
  wordpress:
    name: WordPress
    files: [wp-config.php]
    images: [wordpress]
    hosts: [public-api.wordpress.com]
  drupal:
    name: Drupal
    packages: {php: [drupal/core, drupal/core-recommended]}
    images: [drupal]
  wagtail:
    name: Wagtail
    words: [wagtail]
    packages: {python: [wagtail]}
  django-cms:
    name: django CMS
    packages: {python: [django-cms]}
    imports: {python: [cms.plugin_base]}
  umbraco:
    name: Umbraco
    packages: {dotnet: [Umbraco.Cms]}

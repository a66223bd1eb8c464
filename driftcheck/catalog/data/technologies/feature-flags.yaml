label: feature flag service
subjects: [feature flag, feature toggle, feature flagging, feature management, feature gate, 功能开关, フィーチャーフラグ]
hints: [flag, experiment, experimentation, a/b testing, rollout]
bans: [feature flag service, flag service, flag vendor]
spans_ecosystems: true
technologies:
  launchdarkly:
    name: LaunchDarkly
    packages:
      python: [launchdarkly-server-sdk]
      js: ["launchdarkly-*", "@launchdarkly/*"]
      go: [github.com/launchdarkly/go-server-sdk]
      jvm: ["com.launchdarkly:*"]
      ruby: [launchdarkly-server-sdk]
      dotnet: [LaunchDarkly.ServerSdk]
    imports: {python: [ldclient], jvm: [com.launchdarkly]}
    hosts: [app.launchdarkly.com/api, app.launchdarkly.com/sdk, sdk.launchdarkly.com, clientsdk.launchdarkly.com]
  unleash:
    name: Unleash
    words: [unleash]
    packages:
      python: [unleashclient]
      js: [unleash-client, unleash-proxy-client, "@unleash/*"]
      go: [github.com/Unleash/unleash-client-go]
    imports: {python: [UnleashClient]}
    images: [unleashorg/unleash-server]
    hosts: ["*.unleash-hosted.com"]
  flagsmith:
    name: Flagsmith
    packages: {python: [flagsmith], js: [flagsmith, flagsmith-nodejs]}
    hosts: ["*api.flagsmith.com"]
  growthbook:
    name: GrowthBook
    packages: {python: [growthbook], js: ["@growthbook/*"]}
    hosts: [cdn.growthbook.io, api.growthbook.io]
  statsig:
    name: Statsig
    packages: {python: [statsig], js: ["statsig-*", "@statsig/*"]}
    hosts: [api.statsig.com, statsigapi.net]
  split:
    name: Split
    aka: [split.io]
    words: [split]
    packages: {python: [splitio-client], js: ["@splitsoftware/*"]}
    imports: {python: [splitio]}
    hosts: [sdk.split.io, api.split.io]
  configcat:
    name: ConfigCat
    packages: {python: [configcat-client], js: ["configcat-*", "@configcat/*"]}
    imports: {python: [configcatclient]}
    hosts: ["cdn*.configcat.com", api.configcat.com]
  optimizely:
    name: Optimizely
    packages: {python: [optimizely-sdk], js: ["@optimizely/*"]}
    imports: {python: [optimizely]}
    hosts: [api.optimizely.com, cdn.optimizely.com]
  flipt:
    name: Flipt
    packages: {js: ["@flipt-io/*"]}
    images: [flipt/flipt]
  django-waffle:
    name: django-waffle
    packages: {python: [django-waffle]}
    imports: {python: [waffle]}
  flipper:
    name: Flipper
    words: [flipper]
    packages: {ruby: [flipper]}
  togglz:
    name: Togglz
    packages: {jvm: ["org.togglz:*"]}
    imports: {jvm: [org.togglz]}

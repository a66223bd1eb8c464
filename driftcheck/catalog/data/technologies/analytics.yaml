label: analytics service
subjects: [analytics, product analytics, web analytics, user analytics, usage analytics, site analytics,
  event tracking, usage tracking, 埋点, アナリティクス, analítica]
hints: [tracking, telemetry, metric]
bans: [analytics, third-party analytics, analytics sdk]
spans_ecosystems: true
technologies:
  posthog:
    name: PostHog
    packages:
      python: [posthog]
      js: [posthog-js, posthog-node, posthog-react-native]
      go: [github.com/posthog/posthog-go]
      ruby: [posthog-ruby]
    hosts: ["*.i.posthog.com", app.posthog.com/capture, app.posthog.com/batch, app.posthog.com/decide,
      "*.posthog.com/api"]
    can_be: [feature-flags, error-tracking]
  google-analytics:
    name: Google Analytics
    aka: [ga4, gtag]
    packages: {js: [react-ga, react-ga4, vue-gtag, nextjs-google-analytics, ga-4-react]}
    hosts: ["*.google-analytics.com", www.googletagmanager.com/gtag, analyticsdata.googleapis.com]
  mixpanel:
    name: Mixpanel
    packages:
      python: [mixpanel]
      js: [mixpanel, mixpanel-browser, mixpanel-react-native]
      ruby: [mixpanel-ruby]
    hosts: [api.mixpanel.com, "api-*.mixpanel.com"]
  amplitude:
    name: Amplitude
    words: [amplitude]
    packages: {python: [amplitude-analytics], js: ["@amplitude/*", amplitude-js]}
    imports: {python: [amplitude]}
    hosts: ["api*.amplitude.com"]
  segment:
    name: Segment
    words: [segment]
    packages:
      python: [analytics-python, segment-analytics-python]
      js: ["@segment/analytics-*", analytics-node]
    imports: {python: [segment.analytics]}
    hosts: [api.segment.io, cdn.segment.com]
  plausible:
    name: Plausible
    words: [plausible]
    packages: {js: [plausible-tracker, next-plausible, "@plausible-analytics/tracker"]}
    images: [plausible/analytics]
    hosts: [plausible.io/api, plausible.io/js]
  umami:
    name: Umami
    words: [umami]
    packages: {js: ["@umami/node"]}
    images: [umami-software/umami]
    hosts: [api.umami.is, cloud.umami.is/api, cloud.umami.is/script]
  fathom:
    name: Fathom
    words: [fathom]
    packages: {js: [fathom-client]}
    hosts: [api.usefathom.com, cdn.usefathom.com]
  matomo:
    name: Matomo
    packages: {js: ["@datapunt/matomo-tracker-react", vue-matomo]}
    images: [matomo]
    hosts: ["*.matomo.cloud"]
  vercel-analytics:
    name: Vercel Analytics
    packages: {js: ["@vercel/analytics"]}
  rudderstack:
    name: RudderStack
    packages: {js: ["@rudderstack/*"]}
    hosts: ["*.dataplane.rudderstack.com"]
  firebase-analytics:
    name: Firebase Analytics
    packages: {js: ["@react-native-firebase/analytics"]}
    imports: {js: ["@react-native-firebase/analytics", firebase/analytics]}
    implies: [google-analytics]

label: CAPTCHA service
subjects: [captcha, captcha provider]
spans_ecosystems: true
technologies:
  recaptcha:
    name: reCAPTCHA
    aka: [google recaptcha]
    packages: {js: [react-google-recaptcha, react-google-recaptcha-v3], python: [django-recaptcha]}
    hosts: [www.google.com/recaptcha, recaptchaenterprise.googleapis.com]
  hcaptcha:
    name: hCaptcha
    packages: {js: ["@hcaptcha/*"]}
    hosts: [api.hcaptcha.com, js.hcaptcha.com, hcaptcha.com/siteverify]
  cloudflare-turnstile:
    name: Cloudflare Turnstile
    aka: [turnstile]
    packages: {js: ["@marsidev/react-turnstile", react-turnstile]}
    hosts: [challenges.cloudflare.com/turnstile]

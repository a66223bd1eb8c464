label: SMS provider
subjects: [sms, sms provider, sms gateway, text message, text messaging, telephony, 短信]
hints: [notification, messaging, otp, voice]
spans_ecosystems: true
technologies:
  twilio:
    name: Twilio
    packages:
      python: [twilio]
      js: [twilio]
      go: [github.com/twilio/twilio-go]
      jvm: ["com.twilio.sdk:twilio"]
      ruby: [twilio-ruby]
      php: [twilio/sdk]
      dotnet: [Twilio]
    imports: {jvm: [com.twilio], php: [Twilio]}
    hosts: [api.twilio.com, verify.twilio.com, messaging.twilio.com]
  vonage:
    name: Vonage
    aka: [nexmo]
    packages: {python: [vonage, nexmo], js: ["@vonage/server-sdk", nexmo], ruby: [vonage]}
    hosts: [rest.nexmo.com, api.nexmo.com, api.vonage.com]
  plivo:
    name: Plivo
    packages: {python: [plivo], js: [plivo]}
    hosts: [api.plivo.com]
  messagebird:
    name: MessageBird
    packages: {python: [messagebird], js: [messagebird]}
    hosts: [rest.messagebird.com, api.bird.com]
  telnyx:
    name: Telnyx
    packages: {python: [telnyx], js: [telnyx]}
    hosts: [api.telnyx.com]
  sinch:
    name: Sinch
    packages: {python: [sinch], js: ["@sinch/sdk-core"]}
    hosts: ["*.api.sinch.com"]
  africas-talking:
    name: Africa's Talking
    packages: {python: [africastalking], js: [africastalking]}
    hosts: ["api*.africastalking.com"]

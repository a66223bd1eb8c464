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
  vonage:
    name: Vonage
    aka: [nexmo]
    packages: {python: [vonage, nexmo], js: ["@vonage/server-sdk", nexmo], ruby: [vonage]}
  plivo:
    name: Plivo
    packages: {python: [plivo], js: [plivo]}
  messagebird:
    name: MessageBird
    packages: {python: [messagebird], js: [messagebird]}
  telnyx:
    name: Telnyx
    packages: {python: [telnyx], js: [telnyx]}
  sinch:
    name: Sinch
    packages: {python: [sinch], js: ["@sinch/sdk-core"]}
  africas-talking:
    name: Africa's Talking
    packages: {python: [africastalking], js: [africastalking]}

label: e-mail service
subjects: [email, e-mail, email provider, email service, email delivery, email sending, transactional email,
  transactional e-mail, transactional mail, outbound email, mail, mail provider, mailer, 邮件, メール, correo,
  correo electrónico, e-mail-versand]
hints: [notification, messaging]
bans: [email provider, email service]
spans_ecosystems: true
technologies:
  resend:
    name: Resend
    words: [resend]
    packages:
      python: [resend]
      js: [resend]
      go: [github.com/resend/resend-go]
      rust: [resend-rs]
      ruby: [resend]
      php: [resend/resend-php]
    hosts: [api.resend.com]
  sendgrid:
    name: SendGrid
    packages:
      python: [sendgrid, django-sendgrid-v5]
      js: ["@sendgrid/*"]
      go: [github.com/sendgrid/sendgrid-go]
      jvm: ["com.sendgrid:sendgrid-java"]
      ruby: [sendgrid-ruby]
      php: [sendgrid/sendgrid]
      dotnet: [SendGrid]
    imports: {jvm: [com.sendgrid], php: [SendGrid]}
    hosts: [api.sendgrid.com, api.eu.sendgrid.com]
  postmark:
    name: Postmark
    words: [postmark]
    packages:
      python: [postmarker]
      js: [postmark]
      ruby: [postmark, postmark-rails]
      php: [wildbit/postmark-php]
      dotnet: [Postmark]
    hosts: [api.postmarkapp.com]
  mailgun:
    name: Mailgun
    packages:
      python: [mailgun]
      js: [mailgun.js, mailgun-js]
      go: [github.com/mailgun/mailgun-go]
      ruby: [mailgun-ruby]
      php: [mailgun/mailgun-php]
    imports: {php: [Mailgun]}
    hosts: [api.mailgun.net, api.eu.mailgun.net]
  amazon-ses:
    name: Amazon SES
    aka: [ses, aws ses]
    words: [ses]
    packages:
      python: [django-ses]
      js: ["@aws-sdk/client-ses", "@aws-sdk/client-sesv2"]
      go: [github.com/aws/aws-sdk-go-v2/service/ses, github.com/aws/aws-sdk-go-v2/service/sesv2]
      rust: [aws-sdk-sesv2]
      ruby: [aws-sdk-ses, aws-sdk-sesv2]
      dotnet: [AWSSDK.SimpleEmail]
    hosts: ["email.*.amazonaws.com"]
    companions: [nodemailer, aws, smtp]
  brevo:
    name: Brevo
    aka: [sendinblue]
    packages: {python: [sib-api-v3-sdk, brevo-python], js: ["@getbrevo/brevo", sib-api-v3-sdk]}
    hosts: [api.brevo.com, api.sendinblue.com]
  mailjet:
    name: Mailjet
    packages: {python: [mailjet-rest], js: [node-mailjet]}
    hosts: [api.mailjet.com]
  mandrill:
    name: Mandrill
    aka: [mailchimp transactional]
    words: [mandrill]
    packages: {python: [mandrill, mailchimp-transactional], js: ["@mailchimp/mailchimp_transactional"]}
    hosts: [mandrillapp.com/api]
  sparkpost:
    name: SparkPost
    packages: {python: [sparkpost], js: [sparkpost]}
    hosts: [api.sparkpost.com, api.eu.sparkpost.com]
  mailersend:
    name: MailerSend
    packages: {python: [mailersend], js: [mailersend]}
    hosts: [api.mailersend.com]
  smtp:
    name: SMTP
    calls: [smtplib, smtp.SendMail, SmtpClient]
    companions: [nodemailer]
  loops-email:
    name: Loops.so
    hosts: [app.loops.so/api]
  mailtrap:
    name: Mailtrap
    hosts: [send.api.mailtrap.io]
  smtp2go:
    name: SMTP2GO
    hosts: [api.smtp2go.com]
    companions: [smtp, nodemailer]

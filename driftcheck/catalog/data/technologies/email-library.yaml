label: e-mail library
subjects: [email library, mail library, smtp client, smtp library, email sending, mailer, email, e-mail, mail]
hints: [notification]
technologies:
  nodemailer:
    name: Nodemailer
    peers: [amazon-ses]
    packages: {js: [nodemailer]}
    also: [email]
    companions: [smtp]
  emailjs:
    name: emailjs
    packages: {js: [emailjs]}
  flask-mail:
    name: Flask-Mail
    packages: {python: [flask-mail]}
    group: smtp
    companions: [smtp]
  flask-mailman:
    name: Flask-Mailman
    packages: {python: [flask-mailman]}
    group: smtp
    companions: [smtp]
  fastapi-mail:
    name: FastAPI-Mail
    packages: {python: [fastapi-mail]}
    companions: [aiosmtplib, smtp]
    group: smtp
  aiosmtplib:
    name: aiosmtplib
    packages: {python: [aiosmtplib]}
    group: smtp
    companions: [smtp]
  yagmail:
    name: yagmail
    packages: {python: [yagmail]}
    group: smtp
    companions: [smtp]
  gomail:
    name: gomail
    packages: {go: [gopkg.in/gomail.v2, gopkg.in/mail.v2, github.com/wneessen/go-mail]}
    group: smtp
    companions: [smtp]
  lettre:
    name: lettre
    packages: {rust: [lettre]}
    companions: [smtp]
  phpmailer:
    name: PHPMailer
    packages: {php: [phpmailer/phpmailer]}
    imports: {php: [PHPMailer]}
    companions: [smtp]
  symfony-mailer:
    name: Symfony Mailer
    packages: {php: [symfony/mailer]}
    imports: {php: [Symfony\Component\Mailer]}
    companions: [smtp]
  swift-mailer:
    name: Swift Mailer
    packages: {php: [swiftmailer/swiftmailer]}
  mailkit:
    name: MailKit
    packages: {dotnet: [MailKit]}
    companions: [smtp]

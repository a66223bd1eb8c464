label: e-mail template library
subjects: [email template, email templating, e-mail template, email rendering]
hints: [email, e-mail, transactional email]
technologies:
  react-email:
    name: React Email
    packages: {js: [react-email, "@react-email/*"]}
  mjml:
    name: MJML
    packages: {js: [mjml], python: [mjml]}
    files: ["*.mjml"]
  maizzle:
    name: Maizzle
    packages: {js: ["@maizzle/framework"]}
  jsx-email:
    name: JSX email
    packages: {js: [jsx-email]}

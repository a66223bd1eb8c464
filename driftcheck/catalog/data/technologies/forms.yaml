label: form library
subjects: [form, form library, form handling, form state, form management, form framework, 表单, フォーム, formulario,
  formulário, formular, formulaire]
bans: [form library]
technologies:
  react-hook-form:
    name: React Hook Form
    aka: [rhf]
    packages: {js: [react-hook-form, "@hookform/resolvers"]}
  formik:
    name: Formik
    packages: {js: [formik]}
  final-form:
    name: Final Form
    words: [final form]
    packages: {js: [final-form, react-final-form]}
  redux-form:
    name: Redux Form
    packages: {js: [redux-form]}
  tanstack-form:
    name: TanStack Form
    packages: {js: ["@tanstack/react-form", "@tanstack/vue-form", "@tanstack/form-core"]}
  conform:
    name: Conform
    words: [conform]
    packages: {js: ["@conform-to/*"]}
  mantine-form:
    name: Mantine Form
    peers: [mantine]
    packages: {js: ["@mantine/form"]}
  formily:
    name: Formily
    packages: {js: ["@formily/core", "@formily/react"]}
  formsy:
    name: Formsy
    packages: {js: [formsy-react]}
  unform:
    name: Unform
    packages: {js: ["@unform/core"]}
  react-jsonschema-form:
    name: react-jsonschema-form
    aka: [rjsf]
    packages: {js: ["@rjsf/core", react-jsonschema-form]}
  veevalidate:
    name: VeeValidate
    packages: {js: [vee-validate]}
  vuelidate:
    name: Vuelidate
    packages: {js: [vuelidate, "@vuelidate/core"]}
  formkit:
    name: FormKit
    packages: {js: ["@formkit/vue", "@formkit/nuxt"]}
  superforms:
    name: Superforms
    packages: {js: [sveltekit-superforms]}
  felte:
    name: Felte
    packages: {js: [felte]}
  modular-forms:
    name: Modular Forms
    words: [modular forms]
    packages: {js: ["@modular-forms/*"]}
  angular-forms:
    name: Angular Forms
    aka: [angular reactive forms, reactive forms]
    packages: {js: ["@angular/forms"]}
    builtin: true
  formly:
    name: Formly
    packages: {js: ["@ngx-formly/core"]}
    companions: [angular-forms]
  wtforms:
    name: WTForms
    packages: {python: [wtforms, flask-wtf]}
  django-forms:
    name: Django forms
    imports: {python: [django.forms]}
    builtin: true
  deform:
    name: Deform
    words: [deform]
    packages: {python: [deform]}
  simple-form:
    name: Simple Form
    words: [simple form]
    packages: {ruby: [simple_form]}
  formtastic:
    name: Formtastic
    packages: {ruby: [formtastic]}

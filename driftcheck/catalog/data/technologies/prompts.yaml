label: prompt library
subjects: [interactive prompt, cli prompt, terminal prompt, prompt library, interactive input, user prompt,
  interactive cli]
hints: [prompt, input, wizard]
bans: [prompt library]
interchangeable: true
technologies:
  questionary:
    name: Questionary
    packages: {python: [questionary]}
    companions: [prompt-toolkit]
  prompt-toolkit:
    name: prompt_toolkit
    packages: {python: [prompt-toolkit]}
    can_be: [terminal-ui]
  inquirerpy:
    name: InquirerPy
    packages: {python: [inquirerpy]}
    imports: {python: [InquirerPy]}
    companions: [prompt-toolkit]
  pyinquirer:
    name: PyInquirer
    packages: {python: [pyinquirer]}
    imports: {python: [PyInquirer]}
    companions: [prompt-toolkit]
  python-inquirer:
    name: python-inquirer
    packages: {python: [inquirer]}
  inquirer:
    name: Inquirer.js
    packages: {js: [inquirer, "@inquirer/*"]}
  clack:
    name: Clack
    words: [clack]
    packages: {js: ["@clack/*"]}
  prompts-js:
    name: prompts
    words: [prompts]
    packages: {js: [prompts]}
  enquirer:
    name: Enquirer
    packages: {js: [enquirer]}
  survey-go:
    name: survey
    words: [survey]
    packages: {go: [github.com/AlecAivazis/survey]}
  promptui:
    name: promptui
    packages: {go: [github.com/manifoldco/promptui]}
  huh:
    name: huh
    words: [huh]
    packages: {go: [github.com/charmbracelet/huh, charm.land/huh]}
  dialoguer:
    name: dialoguer
    packages: {rust: [dialoguer]}
  inquire:
    name: inquire
    words: [inquire]
    packages: {rust: [inquire]}
  cliclack:
    name: cliclack
    packages: {rust: [cliclack]}

label: server configuration tool
subjects: [server configuration, server provisioning, configuration management]
hints: [provisioning, deployment, infrastructure]
spans_ecosystems: true
tooling: true
technologies:
  ansible:
    name: Ansible
    packages: {python: [ansible, ansible-core]}
    files: [ansible.cfg]
    settings: ["command:ansible-playbook"]
  pyinfra:
    name: pyinfra
    packages: {python: [pyinfra]}
  chef:
    name: Chef
    words: [chef]
    packages: {ruby: [chef]}
    files: [Berksfile, Policyfile.rb]
  puppet:
    name: Puppet
    words: [puppet]
    packages: {ruby: [puppet]}
    files: [Puppetfile]
  saltstack:
    name: SaltStack
    files: [Saltfile]

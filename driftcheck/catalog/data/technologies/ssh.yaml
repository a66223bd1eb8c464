label: SSH library
subjects: [ssh, ssh library, ssh client, sftp, sftp client, remote execution]
bans: [ssh library]
technologies:
  paramiko:
    name: Paramiko
    packages: {python: [paramiko]}
  asyncssh:
    name: AsyncSSH
    packages: {python: [asyncssh]}
  fabric-ssh:
    name: Fabric
    words: [fabric]
    packages: {python: [fabric]}
    companions: [paramiko]
  netmiko:
    name: Netmiko
    packages: {python: [netmiko]}
    companions: [paramiko]
  parallel-ssh:
    name: parallel-ssh
    packages: {python: [parallel-ssh]}
    imports: {python: [pssh]}
  ssh2-js:
    name: ssh2
    packages: {js: [ssh2, ssh2-sftp-client]}
  node-ssh:
    name: node-ssh
    packages: {js: [node-ssh]}
    companions: [ssh2-js]
  russh:
    name: russh
    packages: {rust: [russh, thrussh]}
  ssh2-rust:
    name: ssh2
    packages: {rust: [ssh2]}
  jsch:
    name: JSch
    packages: {jvm: ["com.jcraft:jsch", "com.github.mwiede:jsch"]}
    imports: {jvm: [com.jcraft.jsch]}
  sshj:
    name: SSHJ
    packages: {jvm: ["com.hierynomus:sshj"]}
    imports: {jvm: [net.schmizz.sshj]}
  mina-sshd:
    name: Apache MINA SSHD
    packages: {jvm: ["org.apache.sshd:*"]}
    imports: {jvm: [org.apache.sshd]}

label: automation service
subjects: [workflow automation, automation platform]
spans_ecosystems: true
by_subject: true
technologies:
  n8n:
    name: n8n
    images: [n8nio/n8n]
    hosts: ["*.app.n8n.cloud"]
  zapier:
    name: Zapier
    hosts: [hooks.zapier.com]
  make-com:
    name: Make.com
    aka: [integromat]
    hosts: ["hook.*.make.com"]
  pipedream:
    name: Pipedream
    hosts: ["*.m.pipedream.net"]

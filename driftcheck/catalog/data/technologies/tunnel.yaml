label: tunnel service
subjects: [tunnel service, tunnel provider]
spans_ecosystems: true
by_subject: true
tooling: true
technologies:
  cloudflare-tunnel:
    name: Cloudflare Tunnel
    aka: [cloudflared]
    images: [cloudflare/cloudflared]
    settings: [command:cloudflared]
  ngrok:
    name: ngrok
    packages: {python: [pyngrok, ngrok], js: [ngrok, "@ngrok/ngrok"]}
    images: [ngrok/ngrok]
    settings: [command:ngrok]
  localtunnel:
    name: localtunnel
    packages: {js: [localtunnel]}

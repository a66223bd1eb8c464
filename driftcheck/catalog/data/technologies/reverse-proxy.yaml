label: reverse proxy
subjects: [reverse proxy, load balancer, ingress, ingress controller, edge proxy, tls termination, 反向代理, リバースプロキシ,
  proxy inverso, proxy reverso]
hints: [proxy, web server, gateway, api gateway, tls, https]
bans: [reverse proxy]
spans_ecosystems: true
technologies:
  nginx:
    name: nginx
    files: [nginx.conf]
    images: [nginx, nginxinc/nginx-unprivileged, nginxproxy/nginx-proxy, openresty/openresty]
  caddy:
    name: Caddy
    words: [caddy]
    packages: {go: [github.com/caddyserver/caddy]}
    files: [Caddyfile]
    images: [caddy]
  traefik:
    name: Traefik
    files: [traefik.yml, traefik.yaml, traefik.toml]
    images: [traefik]
  haproxy:
    name: HAProxy
    files: [haproxy.cfg]
    images: [haproxy]
  envoy:
    name: Envoy
    words: [envoy]
    files: [envoy.yaml]
    images: [envoyproxy/envoy]
  apache-httpd:
    name: Apache HTTP Server
    aka: [apache httpd, httpd]
    files: [httpd.conf]
    images: [httpd]
  kong:
    name: Kong
    words: [kong]
    images: [kong, kong/kong-gateway]

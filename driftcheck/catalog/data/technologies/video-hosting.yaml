label: video host
subjects: [video hosting, video host]
spans_ecosystems: true
by_subject: true
technologies:
  mux-video:
    name: Mux
    words: [mux]
    packages: {js: ["@mux/mux-node"], python: [mux-python]}
    hosts: [api.mux.com]
  bunny-stream:
    name: Bunny Stream
    aka: [bunny.net]
    hosts: [video.bunnycdn.com]
  vimeo:
    name: Vimeo
    packages: {js: ["@vimeo/vimeo"]}
    hosts: [api.vimeo.com]

label: HTTP client
subjects: [http client, http library, http, outbound calls]
interchangeable: true
technologies:
  httpx:
    name: httpx
    packages: {python: [httpx]}
  requests:
    name: Requests
    words: [requests]
    packages: {python: [requests]}

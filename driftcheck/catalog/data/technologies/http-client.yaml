label: HTTP client
subjects: [http client, networking, http library, http lib, http, http request, http call, outbound call,
  outbound http, outbound request, outgoing request, api client, rest client, api call, network request,
  request library, web client, http 客户端, http客户端, 网络请求, httpクライアント, cliente http]
hints: [api layer, network, fetcher, client, request, fetching, data fetching, transport, download]
bans: [http client, http library, http client library, request library]
interchangeable: true
technologies:
  httpx:
    name: httpx
    packages: {python: [httpx, httpx-retries]}
  requests:
    name: Requests
    aka: [python requests]
    words: [requests]
    packages: {python: [requests, requests-toolbelt]}
    imports: {python: [requests, requests_toolbelt]}
    companions: [urllib3]
  aiohttp:
    name: aiohttp
    aka: [aiohttp client]
    packages: {python: [aiohttp]}
  # Frozen requirements list it for other packages, so only an import counts.
  urllib3:
    name: urllib3
    imports: {python: [urllib3]}
  urllib:
    name: urllib
    aka: [urllib.request, urllib2, urlopen]
    imports: {python: [urllib.request, urllib2]}
    builtin: true
    companions: [http-client-python]
  # Its exceptions and status phrases are imported beside every other client.
  http-client-python:
    name: http.client
    aka: [httplib]
    imports: {python: [http.client.HTTPConnection, http.client.HTTPSConnection]}
    calls: [http.client]
    builtin: true
  httplib2:
    name: httplib2
    packages: {python: [httplib2]}
  niquests:
    name: Niquests
    packages: {python: [niquests]}
    companions: [urllib3]
  pycurl:
    name: PycURL
    packages: {python: [pycurl]}
  curl-cffi:
    name: curl_cffi
    packages: {python: [curl-cffi]}
  treq:
    name: treq
    packages: {python: [treq]}
  grequests:
    name: GRequests
    packages: {python: [grequests]}
    implies: [requests]
  fetch:
    name: fetch
    aka: [fetch api, fetch-based, fetch wrapper, native fetch, built-in fetch, global fetch, window.fetch]
    words: [fetch]
    calls: [fetch]
    ecosystems: [js]
    builtin: true
    companions: [undici, cross-fetch]
  axios:
    name: Axios
    packages: {js: [axios, axios-retry, "@nestjs/axios", "@nuxtjs/axios", vue-axios]}
  ky:
    name: Ky
    packages: {js: [ky, ky-universal]}
  got:
    name: Got
    words: [got]
    packages: {js: [got]}
  node-fetch:
    name: node-fetch
    packages: {js: [node-fetch]}
    companions: [fetch]
  cross-fetch:
    name: cross-fetch
    aka: [isomorphic fetch]
    packages: {js: [cross-fetch, isomorphic-fetch, isomorphic-unfetch, unfetch]}
    companions: [fetch]
  undici:
    name: Undici
    packages: {js: [undici]}
    companions: [fetch]
  superagent:
    name: SuperAgent
    packages: {js: [superagent]}
  request-js:
    name: request
    words: [request]
    packages: {js: [request, request-promise, request-promise-native]}
  ofetch:
    name: ofetch
    aka: ["$fetch"]
    packages: {js: [ofetch, ohmyfetch]}
  wretch:
    name: wretch
    words: [wretch]
    packages: {js: [wretch]}
  needle:
    name: Needle
    words: [needle]
    packages: {js: [needle]}
  redaxios:
    name: redaxios
    packages: {js: [redaxios]}
    companions: [fetch]
  angular-http:
    name: Angular HttpClient
    aka: [httpclient]
    imports: {js: ["@angular/common/http"]}
    builtin: true
  # Servers and every other client import it for its types, so only a call counts.
  go-http-client:
    name: net/http
    aka: [http.Client]
    calls: [http.Get]
    ecosystems: [go]
    builtin: true
    companions: [retryablehttp]
  resty:
    name: Resty
    packages: {go: [github.com/go-resty/resty, resty.dev, gopkg.in/resty.v1]}
  imroc-req:
    name: imroc/req
    aka: [req]
    words: [req]
    packages: {go: [github.com/imroc/req]}
  retryablehttp:
    name: go-retryablehttp
    packages: {go: [github.com/hashicorp/go-retryablehttp]}
    companions: [go-http-client]
  gorequest:
    name: GoRequest
    packages: {go: [github.com/parnurzeal/gorequest]}
  heimdall:
    name: Heimdall
    packages: {go: [github.com/gojek/heimdall]}
  reqwest:
    name: reqwest
    packages: {rust: [reqwest, reqwest-middleware]}
  ureq:
    name: ureq
    packages: {rust: [ureq]}
  isahc:
    name: Isahc
    packages: {rust: [isahc]}
  surf:
    name: Surf
    words: [surf]
    packages: {rust: [surf]}
  attohttpc:
    name: attohttpc
    packages: {rust: [attohttpc]}
  minreq:
    name: minreq
    packages: {rust: [minreq]}
  curl-rust:
    name: curl-rust
    imports: {rust: [curl]}
  okhttp:
    name: OkHttp
    aka: [okhttp3]
    packages: {jvm: ["com.squareup.okhttp3:okhttp"]}
    imports: {jvm: [okhttp3.OkHttpClient, okhttp3.Request]}
  retrofit:
    name: Retrofit
    words: [retrofit]
    packages: {jvm: ["com.squareup.retrofit2:*"]}
    imports: {jvm: [retrofit2]}
    companions: [okhttp]
  apache-httpclient:
    name: Apache HttpClient
    aka: [httpcomponents]
    packages: {jvm: ["org.apache.httpcomponents:httpclient", "org.apache.httpcomponents.client5:httpclient5"]}
    imports: {jvm: [org.apache.http.client, org.apache.http.impl.client, org.apache.hc.client5]}
  java-httpclient:
    name: java.net.http
    aka: [java httpclient, jdk httpclient, httpclient]
    imports: {jvm: [java.net.http.HttpClient]}
    builtin: true
  resttemplate:
    name: RestTemplate
    imports: {jvm: [org.springframework.web.client.RestTemplate]}
    builtin: true
    companions: [apache-httpclient, okhttp, java-httpclient]
  spring-restclient:
    name: Spring RestClient
    aka: [restclient]
    words: [restclient]
    imports: {jvm: [org.springframework.web.client.RestClient]}
    builtin: true
    companions: [apache-httpclient, java-httpclient]
  spring-webclient:
    name: Spring WebClient
    aka: [webclient]
    words: [webclient]
    imports: {jvm: [org.springframework.web.reactive.function.client.WebClient]}
    builtin: true
  feign:
    name: OpenFeign
    aka: [feign]
    words: [feign]
    packages: {jvm: ["io.github.openfeign:*", "org.springframework.cloud:spring-cloud-starter-openfeign"]}
    imports: {jvm: [feign, org.springframework.cloud.openfeign]}
    companions: [okhttp, apache-httpclient]
  ktor-client:
    name: Ktor Client
    packages: {jvm: ["io.ktor:ktor-client-okhttp", "io.ktor:ktor-client-cio", "io.ktor:ktor-client-core"]}
    imports: {jvm: [io.ktor.client.HttpClient]}
    companions: [okhttp]
  unirest:
    name: Unirest
    packages: {jvm: ["com.konghq:unirest-java*"]}
    imports: {jvm: [kong.unirest]}
  faraday:
    name: Faraday
    packages: {ruby: [faraday, faraday-retry]}
  httparty:
    name: HTTParty
    packages: {ruby: [httparty]}
  rest-client-ruby:
    name: rest-client
    words: [rest-client]
    packages: {ruby: [rest-client]}
    imports: {ruby: [rest-client, rest_client]}
  # Listing the package would make "HTTP" a spelling of it.
  http-rb:
    name: http.rb
    imports: {ruby: [http]}
  typhoeus:
    name: Typhoeus
    packages: {ruby: [typhoeus]}
  excon:
    name: Excon
    packages: {ruby: [excon]}
  ruby-net-http:
    name: "Net::HTTP"
    calls: ["Net::HTTP"]
    ecosystems: [ruby]
    builtin: true
  guzzle:
    name: Guzzle
    packages: {php: [guzzlehttp/guzzle]}
    imports: {php: [GuzzleHttp\Client]}
  symfony-http-client:
    name: Symfony HttpClient
    packages: {php: [symfony/http-client]}
    imports: {php: [Symfony\Component\HttpClient]}
  dotnet-httpclient:
    name: HttpClient
    aka: [IHttpClientFactory]
    calls: [HttpClient]
    ecosystems: [dotnet]
    builtin: true
  restsharp:
    name: RestSharp
    packages: {dotnet: [RestSharp]}
  refit:
    name: Refit
    words: [refit]
    packages: {dotnet: [Refit, Refit.HttpClientFactory]}
    companions: [dotnet-httpclient]
  flurl:
    name: Flurl
    packages: {dotnet: [Flurl.Http]}
    companions: [dotnet-httpclient]
  urlsession:
    name: URLSession
    aka: [NSURLSession]
    calls: [URLSession]
    ecosystems: [swift]
    builtin: true
  alamofire:
    name: Alamofire
    packages: {swift: [Alamofire]}
  moya:
    name: Moya
    packages: {swift: [Moya]}
    implies: [alamofire]
  async-http-client-swift:
    name: AsyncHTTPClient
    imports: {swift: [AsyncHTTPClient]}
  xmlhttprequest:
    name: XMLHttpRequest
    aka: [xhr]
    calls: [XMLHttpRequest]
    ecosystems: [js]
    builtin: true
  node-https:
    name: https.request
    calls: [https.request]
    ecosystems: [js]
    builtin: true
  httpurlconnection:
    name: HttpURLConnection
    calls: [HttpURLConnection]
    ecosystems: [jvm]
    builtin: true
  php-curl:
    name: curl_init
    aka: [ext-curl]
    calls: [curl_init]
    ecosystems: [php]
    builtin: true

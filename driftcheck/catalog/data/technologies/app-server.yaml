label: application server
subjects: [app server, application server, asgi server, wsgi server, asgi, wsgi, production server, rack server,
  servlet container, 应用服务器]
hints: [server, web server, http server, serving, deployment, runtime]
technologies:
  uvicorn:
    name: Uvicorn
    packages: {python: [uvicorn, uvicorn-worker]}
    settings: ["command:uvicorn"]
    companions: [gunicorn]
    group: asgi
  gunicorn:
    name: Gunicorn
    packages: {python: [gunicorn]}
    files: [gunicorn.conf.py]
    settings: ["command:gunicorn"]
    companions: [uvicorn]
    group: wsgi
  hypercorn:
    name: Hypercorn
    packages: {python: [hypercorn]}
    settings: ["command:hypercorn"]
    group: asgi
  daphne:
    name: Daphne
    packages: {python: [daphne]}
    settings: ["command:daphne"]
    group: asgi
  granian:
    name: Granian
    packages: {python: [granian]}
    settings: ["command:granian"]
    group: asgi
  uwsgi:
    name: uWSGI
    packages: {python: [uwsgi, pyuwsgi]}
    files: [uwsgi.ini]
    settings: ["command:uwsgi"]
    group: wsgi
  waitress:
    name: Waitress
    words: [waitress]
    packages: {python: [waitress]}
    settings: ["command:waitress-serve"]
    group: wsgi
  puma:
    name: Puma
    words: [puma]
    packages: {ruby: [puma]}
    group: rack
  unicorn:
    name: Unicorn
    words: [unicorn]
    packages: {ruby: [unicorn]}
    group: rack
  passenger:
    name: Passenger
    words: [passenger]
    packages: {ruby: [passenger]}
    group: rack
  tomcat:
    name: Tomcat
    packages: {jvm: ["org.springframework.boot:spring-boot-starter-tomcat"]}
    images: [tomcat]
  jetty:
    name: Jetty
    words: [jetty]
    packages: {jvm: ["org.springframework.boot:spring-boot-starter-jetty"]}
    images: [jetty]
  undertow:
    name: Undertow
    words: [undertow]
    packages: {jvm: ["org.springframework.boot:spring-boot-starter-undertow", "io.undertow:undertow-core"]}

label: REST toolkit
subjects: [rest toolkit, rest api layer, rest layer, rest framework, rest api framework, api framework, api toolkit,
  api layer, rest library]
hints: [api, rest api, backend, framework, api style]
technologies:
  django-rest-framework:
    name: Django REST framework
    aka: [drf, django rest]
    packages: {python: [djangorestframework]}
    imports: {python: [rest_framework]}
    implies: [django]
  django-ninja:
    name: Django Ninja
    packages: {python: [django-ninja]}
    imports: {python: [ninja.NinjaAPI, ninja.Router, ninja.Schema]}
    implies: [django]
  tastypie:
    name: Tastypie
    packages: {python: [django-tastypie]}
    imports: {python: [tastypie]}
    implies: [django]
  flask-restful:
    name: Flask-RESTful
    packages: {python: [flask-restful]}
    implies: [flask]
  flask-restx:
    name: Flask-RESTX
    packages: {python: [flask-restx, flask-restplus]}
    implies: [flask]
  flask-rest:
    name: Flask-REST
    words: [flask rest]
    packages: {python: [flask-rest]}
    implies: [flask]
  flask-restless:
    name: Flask-Restless
    packages: {python: [flask-restless, flask-restless-ng]}
    implies: [flask]
  flask-smorest:
    name: flask-smorest
    packages: {python: [flask-smorest]}
    implies: [flask]
  apiflask:
    name: APIFlask
    packages: {python: [apiflask]}
    implies: [flask]
  connexion:
    name: Connexion
    words: [connexion]
    packages: {python: [connexion]}
    companions: [flask, starlette]
  grape:
    name: Grape
    words: [grape]
    packages: {ruby: [grape]}
  api-platform:
    name: API Platform
    words: [api platform]
    packages: {php: [api-platform/core]}
    imports: {php: [ApiPlatform]}
  fastendpoints:
    name: FastEndpoints
    packages: {dotnet: [FastEndpoints]}
  carter:
    name: Carter
    words: [carter]
    packages: {dotnet: [Carter]}

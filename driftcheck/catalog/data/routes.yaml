# How web frameworks declare routes.

# A file without any of these, in lower case, declares no route and mounts no router.
hints:
  python: '@[\w.]+\.(?:get|post|put|patch|delete|head|options|route|api_route|websocket)\(|router|viewset|apiview|pydantic|sqlmodel|ninja|@action\(|blueprint|urlpatterns|add_url_rule|add_resource|add_api_route|\b(?:route|mount)\(|\.add_(?:get|post|put|patch|delete)\('
  js: '\.(?:get|post|put|patch|delete|head|options|all|route|use|register|basepath)\b[^(\n]*\(\s*(?:[''"`][/*:$]|[a-z_]*(?:path|prefix|base|url))|router|routes|express|fastify|hono|elysia|controller\(|setglobalprefix'
  go: '\.(?:get|post|put|patch|delete|head|options|any|all|handle|handlefunc|group|route|mount|pathprefix)\(\s*(?:["`]|func|\w*(?:path|prefix))|router|routes|mux|gin\.|echo\.|fiber\.'
  rust: '\.(?:route|nest|service|mount)\(|router|#\[(?:\w+::)?(?:get|post|put|patch|delete)\('
  jvm: 'mapping\b'
languages: [python, javascript, typescript, go, rust, java]
# A line that sets a prefix for use elsewhere.
prefix_constant: '(?i)(?:prefix|api|base|path|root)\w*[^=\n]*[=:]\s*["''`]/'

constructors:
  python: [FastAPI, APIRouter, Flask, Blueprint, Quart, Sanic, Starlette, Api, NinjaAPI, Router, RouteTableDef, web.Application, Bottle]
  js: [express, Router, Hono, OpenAPIHono, Fastify, fastify, Koa, KoaRouter, Elysia, polka, PromiseRouter, Hapi.server, restify.createServer]
  go: [gin.Default, gin.New, echo.New, fiber.New, chi.NewRouter, chi.NewMux, mux.NewRouter, http.NewServeMux, httprouter.New]
  rust: [Router.new, axum.Router.new, App.new, web.scope, web.resource, rocket.build]
prefixed_constructors: [scope, resource]
prefix_options: [prefix, url_prefix]
# A variable or a type with such a name is taken for a router, wherever it came from.
router_names: '^(?:app|server|fastify|instance|mux|bp|engine)$|(?:router|routes|blueprint|_bp|mux)$'
router_types: '(?:Router|RouterGroup|IRoutes|Engine|Echo|echo\.Group|fiber\.App|Mux|FastifyInstance|Express|Application|Hono|FastAPI|Flask|Blueprint|ServiceConfig)(?:<.*)?$'

# Calls on a router other than `get`, `post` and so on. Each role is a function in inspectors/routes/calls.py.
calls:
  python: {route: with_methods, api_route: with_methods, add_url_rule: with_methods, add_api_route: with_methods, websocket: socket,
    add_resource: resource, add_get: named_verb, add_post: named_verb, add_put: named_verb, add_patch: named_verb,
    add_delete: named_verb, include_router: include, register_blueprint: include, blueprint: include, mount: mount,
    add_router: mount, add_subapp: mount}
  js: {use: mount, route: script_route, register: include, group: group, basePath: group, prefix: prefix}
  go: {Handle: handle, HandleFunc: handle, Method: handle, MethodFunc: handle, Add: handle, Group: group, Route: group,
    PathPrefix: group, Mount: mount}
  rust: {route: rust_route, nest: mount, merge: mount, service: mount, configure: mount}
# Calls that give the same router back.
fluent: [With, Use, Subrouter, StrictSlash, routes, middleware, withTypeProvider, layer, route_layer, with_state, fallback, wrap,
  app_data, onError, notFound, decorate, derive, state]

controllers: [Controller, RestController]
controller_prefixes: [Controller, RequestMapping]
listed: [path, re_path, url, Route, WebSocketRoute, Mount]
# Files that are served by their path. The group is the URL.
files:
  - '(?:^|/)app/(?:(.*)/)?route\.[jt]s$'
  - '(?:^|/)pages/(api/(?:[^_].*))\.[jt]s$'
  - '(?:^|/)src/routes/(?:(.*)/)?\+server\.[jt]s$'
  - '(?:^|/)server/(api/.*\.(?:get|post|put|patch|delete))\.[jt]s$'
# Every such file's path holds one of these, whatever is in the file.
file_hints: {js: 'route\.[jt]s$|/api/|\+server\.'}
# Folders whose routes no client depends on.
not_served: '(?:^|/)_?(?:examples?|samples?|demos?|docs?|docs_src|mocks?|benchmarks?|playground)/'

# What a handler's signature takes from a request, and from which part of it.
inputs:
  # With one of these, a Python parameter of a plain type is of the query unless the path names it.
  packages: [fastapi, ninja]
  plain_types: [str, int, float, bool, bytes, UUID, date, datetime, time, timedelta, Decimal, EmailStr, HttpUrl, UploadFile,
    list, List, set, Optional, Union, "None"]
  python: {Query: query, Header: header, Cookie: cookie, Form: body, File: body, Body: body}
  # The classes from which the models of bodies descend, and the words by which one leaves its declared fields behind.
  models: [BaseModel, SQLModel, Schema]
  reshaping: [model_validator, root_validator, model_serializer, alias_generator, validation_alias, serialization_alias,
    __init__, extra]
  spring: {RequestParam: query, RequestHeader: header, CookieValue: cookie, RequestPart: body}

# Django REST framework: the route of each handler, and the handlers that each base brings.
view_set:
  handlers: {list: GET, create: POST, retrieve: "GET {pk}", update: "PUT {pk}", partial_update: "PATCH {pk}", destroy: "DELETE {pk}"}
  bases:
    ViewSet: []
    GenericViewSet: []
    ReadOnlyModelViewSet: [list, retrieve]
    ModelViewSet: [list, create, retrieve, update, partial_update, destroy]
    ListModelMixin: [list]
    CreateModelMixin: [create]
    RetrieveModelMixin: [retrieve]
    UpdateModelMixin: [update, partial_update]
    DestroyModelMixin: [destroy]
api_view:
  handlers: {get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE}
  bases:
    APIView: []
    GenericAPIView: []
    ListAPIView: [get]
    CreateAPIView: [post]
    RetrieveAPIView: [get]
    UpdateAPIView: [put, patch]
    DestroyAPIView: [delete]
    ListCreateAPIView: [get, post]
    RetrieveUpdateAPIView: [get, put, patch]
    RetrieveDestroyAPIView: [get, delete]
    RetrieveUpdateDestroyAPIView: [get, put, patch, delete]

openapi:
  suffixes: [yaml, yml, json]
  # What the file at the top of a description holds, and what it is likely to be called.
  header: '(?m)(?:^|[{,])\s*["'']?(?:openapi|swagger)["'']?\s*:\s*["'']?[23]\.\d'
  names: '(?i)(?:openapi|swagger|(?<![a-z])api)[^/]*\.(?:ya?ml|json)$|(?:openapi|swagger)/[^/]*\.(?:ya?ml|json)$'
  # One of these is in any file that such a description refers to.
  part: '\b(?:properties|responses|parameters|schema|enum|required)["'']?\s*:'
  # Descriptions of other people's APIs, from which a client is made.
  not_served: '(?i)(?:^|/)_?(?:examples?|samples?|demos?|mocks?|external|upstream|vendors?|third[_-]?party|integrations?|providers?|research|references?)/'

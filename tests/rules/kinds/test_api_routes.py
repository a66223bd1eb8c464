"""HTTP routes: each framework's full paths, and which changes lose one."""

import pytest
from support.judging import evidence_of, violations

from driftcheck.catalog.file_types import language_of
from driftcheck.rules.kinds.api.route_changes import route_table

FASTAPI = {
    "app/main.py": "from app.api import orders\nfrom app.config import settings\napp = FastAPI()\n"
    "app.include_router(orders.router, prefix=settings.API_PREFIX)\n",
    "app/config.py": "class Settings:\n    API_PREFIX: str = '/v1'\n",
    "app/api/orders.py": "router = APIRouter(prefix='/orders')\n@router.get('/{id}')\ndef one(id): ...\n",
}
EXPRESS = {
    "app.js": "const orders = require('./orders')\nconst app = express()\napp.use('/v1', auth, orders)\n",
    "orders.js": "const r = express.Router()\nr.get('/orders/:id', one)\nmodule.exports = r\n",
}
GO = "package main\n"
SERVED = [
    (FASTAPI, "GET /v1/orders/{}"),
    (EXPRESS, "GET /v1/orders/{}"),
    (
        {
            "a/__init__.py": (
                "def create_app():\n    app = Flask(__name__)\n    from .v import bp\n"
                "    app.register_blueprint(bp, url_prefix='/x')\n    return app"
            ),
            "a/v.py": (
                "bp = Blueprint('v', __name__, url_prefix='/y')\n"
                "@bp.route('/<int:n>', methods=['GET', 'POST'])\ndef v(n): ..."
            ),
        },
        "GET /x/{}, POST /x/{}",
    ),
    (
        {
            "site/urls.py": "urlpatterns = [path('api/', include('shop.urls'))]",
            "shop/urls.py": "router = DefaultRouter()\nrouter.register(r'tags', Tags)\n"
            "urlpatterns = [path('', include(router.urls)), re_path(r'^o/(?P<pk>\\d+)/$', one)]",
        },
        "ANY /api/o/{}, ANY /api/tags",
    ),
    ({"a.py": "app = Starlette(routes=[Mount('/a', routes=[Route('/b', b, methods=['PUT'])])])"}, "PUT /a/b"),
    ({"a.py": "@mock.patch('a.b')\ndef f(): client.get('/x')\nrouter.get('/y')"}, ""),
    (
        {
            "a.ts": (
                "const app = new Hono().basePath('/api')\nconst b = new Hono()\n"
                "b.get('/', h).post('/:id', h)\napp.route('/b', b)"
            )
        },
        "GET /api/b, POST /api/b/{}",
    ),
    (
        {
            "a.ts": "import users from './u'\nconst app = Fastify()\napp.register(users, { prefix: '/u' })",
            "u.ts": (
                "export default async function (fastify: FastifyInstance) { "
                "fastify.get('/a', h)\nfastify.route({ method: 'PUT', url: '/b', handler }) }"
            ),
        },
        "GET /u/a, PUT /u/b",
    ),
    ({"a.ts": "const r = new Router({ prefix: '/k' })\nr.get(`/a`, h)\napp.use(r.routes())"}, "GET /k/a"),
    (
        {"a.ts": "@Controller('cats')\nexport class C {\n@Get(':id')\none() {}\n@Post()\nadd() {} }"},
        "GET /cats/{}, POST /cats",
    ),
    (
        {"src/app/(x)/api/o/[id]/route.ts": "export async function GET() {}\nexport { h as PUT }"},
        "GET /api/o/{}, PUT /api/o/{}",
    ),
    (
        {
            "a.ts": (
                "const api = axios.create()\napi.post('/a', body)\napp.get('/b')\n"
                "router.push('/c')\ncache.get('/d', load)"
            )
        },
        "",
    ),
    (
        {
            "main.go": GO
            + 'func main() { r := gin.Default()\nv := r.Group("/v1", auth)\nusers.Register(v.Group("/u")) }',
            "users/u.go": (
                'package users\nfunc Register(g *gin.RouterGroup) { g.GET("/:id", h)\ng.POST("", h) }'
            ),
        },
        "GET /v1/u/{}, POST /v1/u",
    ),
    (
        {
            "a.go": GO
            + (
                "func main() { r := chi.NewRouter()\n"
                'r.Route("/a", func(r chi.Router) { r.With(m).Get("/b", h) })\n'
                'r.Mount("/m", admin()) }\nfunc admin() http.Handler { r := chi.NewRouter()\n'
                'r.Put("/c", h)\nreturn r }'
            )
        },
        "GET /a/b, PUT /m/c",
    ),
    (
        {
            "a.go": GO
            + (
                'func (s *S) routes() { s.mux.HandleFunc("GET /a/{id}", h)\n'
                'http.HandleFunc("/b", h)\nc.Get("/z", &v) }'
            )
        },
        "ANY /b, GET /a/{}",
    ),
    (
        {
            "a.go": GO
            + (
                'func f() { r := mux.NewRouter()\ns := r.PathPrefix("/p").Subrouter()\n'
                's.HandleFunc("/a", h).Methods("GET", http.MethodPut) }'
            )
        },
        "GET /p/a, PUT /p/a",
    ),
    (
        {
            "src/main.rs": (
                'fn u() -> Router { Router::new().route("/:id", get(a).post(b)) }\n'
                'fn main() { let app = Router::new().nest("/u", u()); }'
            )
        },
        "GET /u/{}, POST /u/{}",
    ),
    (
        {
            "src/main.rs": (
                '#[get("/a")]\nasync fn a() {}\n'
                'fn main() { App::new().service(web::scope("/s").service(a).route("/b", web::put().to(b))); }'
            )
        },
        "GET /s/a, PUT /s/b",
    ),
    (
        {
            "C.java": (
                '@RestController\n@RequestMapping("/o")\n'
                'class C { @GetMapping("/{id}") O one() {}\n@PostMapping O add() {} }'
            )
        },
        "GET /o/{}, POST /o",
    ),
]


@pytest.mark.parametrize(("files", "expected"), SERVED)
def test_full_paths(files, expected):
    evidence = evidence_of(files)
    table = route_table(evidence, evidence.after, language_of(next(iter(files))).ecosystem)
    assert ", ".join(sorted(f"{each.method} {each.shape}" for each in table.routes)) == expected


def edit(files, path, old, new):
    assert old in files[path]
    return {path: files[path].replace(old, new)}


ORDERS, MAIN = "app/api/orders.py", "app/main.py"
INCLUDE = "app.include_router(orders.router, prefix=settings.API_PREFIX)"


@pytest.mark.parametrize(
    ("before", "after", "paths"),
    [
        (FASTAPI, edit(FASTAPI, ORDERS, "'/orders'", "'/sales'"), [ORDERS]),
        (FASTAPI, edit(FASTAPI, ORDERS, ".get", ".post"), [ORDERS]),
        (FASTAPI, edit(FASTAPI, MAIN, "settings.API_PREFIX", "'/v2'"), [MAIN]),
        (FASTAPI, edit(FASTAPI, MAIN, ", prefix=settings.API_PREFIX", ""), [MAIN]),
        (FASTAPI, edit(FASTAPI, MAIN, INCLUDE, ""), [MAIN]),
        (FASTAPI, edit(FASTAPI, "app/config.py", "v1", "v2"), ["app/config.py"]),
        (FASTAPI, edit(FASTAPI, ORDERS, "{id}", "{order_id:int}"), []),
        (FASTAPI, edit(FASTAPI, ORDERS, "def one(id)", "async def show(id, db)"), []),
        (
            FASTAPI,
            edit(
                FASTAPI,
                MAIN,
                INCLUDE,
                "for each in [orders.router]:\n    app.include_router(each, prefix='/v1')",
            ),
            [],
        ),
        (FASTAPI, edit(FASTAPI, MAIN, "settings.API_PREFIX", "prefix()"), []),
        (
            FASTAPI,
            edit(FASTAPI, MAIN, "settings.API_PREFIX", "'/v1/orders'")
            | edit(FASTAPI, ORDERS, "prefix='/orders'", ""),
            [],
        ),
        (FASTAPI, {ORDERS: None, MAIN: "app = FastAPI()\n@app.get('/v1/orders/{n}')\ndef one(n): ..."}, []),
        (EXPRESS, edit(EXPRESS, "app.js", "/v1", "/v2"), ["app.js"]),
        (EXPRESS, edit(EXPRESS, "orders.js", "r.get", "// r.get"), ["orders.js"]),
        (
            EXPRESS,
            edit(
                EXPRESS,
                "orders.js",
                "r.get('/orders/:id', one)",
                "for (const [p, h] of [['/orders/:id', one]]) r.get(p, h)",
            ),
            [],
        ),
        (
            EXPRESS,
            {
                "orders.js": None,
                "r/index.js": EXPRESS["orders.js"],
                **edit(EXPRESS, "app.js", "./orders", "./r"),
            },
            [],
        ),
        (
            {"app/api/a/route.ts": "export const GET = h"},
            {"app/api/a/route.ts": None},
            ["app/api/a/route.ts"],
        ),
        ({"tests/app.js": "app.get('/a', h)"}, {"tests/app.js": ""}, []),
    ],
)
def test_change(before, after, paths):
    assert [each.path for each in violations("HTTP API", "No breaking changes", after, before)] == paths


@pytest.mark.parametrize(
    ("row", "lost"),
    [
        (("REST API", "Frozen"), ["/api/v1/orders", "/api/v2/users", "/about"]),
        (("Endpoints", "Frozen"), ["/api/v1/orders", "/api/v2/users", "/about"]),
        (("API", "`/api/v1` is frozen"), ["/api/v1/orders"]),
        (("API", "v1 endpoints are frozen"), ["/api/v1/orders"]),
        (("Orders API", "No breaking changes"), ["/api/v1/orders"]),
        (("Library API", "Frozen"), []),
    ],
)
def test_the_row_says_which(row, lost):
    before = {"server.js": "app.get('/api/v1/orders', h)\napp.get('/api/v2/users', h)\napp.get('/about', h)"}
    assert [each.fact for each in violations(*row, {"server.js": ""}, before)] == [
        f"GET {path}" for path in lost
    ]


@pytest.mark.parametrize(
    ("name", "lost"), [("src/*/ui/", "GET /one"), ("src/*/ui/*.js", "GET /one"), ("v2/two", "GET /v2/two")]
)
def test_a_route_is_named_by_its_file_or_a_part_of_its_url(name, lost):
    before = {
        "src/a/ui/x.js": "const app = express()\napp.get('/one', h)",
        "src/a/b/ui/x.js": "const app = express()\napp.get('/v2/two', h)",
    }
    broken = violations("REST API", f"`{name}` is frozen", dict.fromkeys(before, ""), before)
    assert [violation.fact for violation in broken] == [lost]


def test_the_word_before_api_is_not_taken_for_a_regex():
    after = {"orders.js": "module.exports = express.Router()\n"}
    found = violations("API", "The a**b API is frozen", after, EXPRESS)
    assert [each.found for each in found] == ["`GET /v1/orders/:id` removed"]

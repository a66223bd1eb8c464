"""What a route demands of a request, the routes of REST framework's classes, and OpenAPI descriptions."""

import json

import pytest
import yaml
from support.judging import evidence_of, rules_for, violations

ROW = ("REST API", "No breaking changes")


def found(before, after, row=ROW):
    return [violation.found for violation in violations(*row, after, before)]


def fastapi(parameters, decorator=""):
    return {
        "api.py": "from fastapi import APIRouter\nrouter = APIRouter(prefix='/{shop}')\n"
        f"@router.get('/a')\n{decorator}def a({parameters}): ..."
    }


def spring(parameters):
    return {"A.java": f'@RestController class A {{ @GetMapping("/{{shop}}/a") void a({parameters}) {{}} }}'}


def nest(parameters):
    return {"a.ts": f"@Controller('{{shop}}') class A {{ @Get('a') a({parameters}) {{}} }}"}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (fastapi(""), fastapi("q: int | None"), "query parameter `q`"),
        (fastapi("q: int = 1"), fastapi("q: int = Query(...)"), "query parameter `q`"),
        (fastapi(""), fastapi("key: Annotated[str, Header(alias='X-Key')]"), "header parameter `X-Key`"),
        (fastapi("q: str"), fastapi("text: str"), "query parameter `text`"),
        (fastapi("q: str"), fastapi("text: str = Query(alias='q')"), None),
        (
            fastapi(""),
            fastapi("shop: str, q: Annotated[int, Query(gt=0)] = 1, r: list[str] = Query([])"),
            None,
        ),
        (fastapi(""), fastapi("db: SessionDep, request: Request, a: Annotated[str, Depends(f)]"), None),
        (fastapi("common: dict = Depends(f)"), fastapi("q: str"), None),
        (fastapi("", "@inject\n"), fastapi("q: str", "@inject\n"), None),
        (spring(""), spring("@RequestParam String q"), "query parameter `q`"),
        (
            spring(""),
            spring("@RequestParam(required = false) String q, @RequestParam Optional<Long> r"),
            None,
        ),
        (spring(""), spring('@RequestParam(defaultValue = "1") int q, @PathVariable String shop'), None),
        (nest("@Query('q') q"), nest("@Query('q', ParseIntPipe) q"), "query parameter `q`"),
        (nest(""), nest("@Query('q', new DefaultValuePipe(1), ParseIntPipe) q"), None),
    ],
)
def test_a_newly_required_parameter(before, after, expected):
    assert found(before, after) == ([f"{expected} of `GET /{{shop}}/a` newly required"] if expected else [])


MODELS = """
from pydantic import BaseModel
class Base(BaseModel):
    name: str
class NewPort(Base):
    depth: int = 0
class Port(Base):
    id: int
"""
PORTS = {
    "app/models.py": MODELS,
    "app/api.py": "from fastapi import FastAPI\nfrom app import models\napp = FastAPI()\n"
    "@app.post('/ports')\ndef add(db: Db, port: models.NewPort) -> models.Port: ...\n"
    "@app.get('/ports', response_model=list[models.Port])\ndef listed(): ...",
}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("int = 0", "int = Field(gt=0)", ["request field `depth` of `POST /ports` newly required"]),
        ("name: str", "name: str\n    code: str", ["request field `code` of `POST /ports` newly required"]),
        ("id: int", "key: int", ["response field `id` of `POST /ports` removed"]),
        ("id: int", "key: int = Field(alias='id')", []),
        ("id: int", "@computed_field\n    def id(self): ...", []),
        ("id: int", "id: int\n    code: str", []),
        ("int = 0", "int = Field(0)\n    tags: list = []\n    note: str | None\n    most: ClassVar[int]", []),
        ("int = 0", "int\n    @model_validator(mode='before')\n    def fill(cls): ...", []),
        ("class Port(Base):\n    id: int", "class Port(Base, Keyed): ...", []),
    ],
)
def test_the_models_of_a_request_and_a_response(old, new, expected):
    assert found(PORTS, {"app/models.py": MODELS.replace(old, new)}) == expected


URLS = {
    "shop/urls.py": "from shop.views import Orders, Me\nrouter = SimpleRouter()\n"
    "router.register('orders', Orders)\n"
    "urlpatterns = [path('api/', include(router.urls)), path('me/', Me.as_view())]"
}
CANCEL = "    @action(methods=['post'], detail=True)\n    def cancel(self): ...\n"


def views(base="viewsets.ModelViewSet", body=CANCEL, me="RetrieveDestroyAPIView", above=""):
    return {"shop/views.py": f"{above}class Orders({base}):\n    x = 1\n{body}class Me({me}): ..."}


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (views(body=""), ["`POST /api/orders/{pk}/cancel` removed"]),
        (
            views(body=CANCEL.replace("True", "False")),
            ["`POST /api/orders/{pk}/cancel` moved to `/api/orders/cancel`"],
        ),
        (views(body=CANCEL.replace("True", "True, url_path='cancel'").replace("def cancel", "def stop")), []),
        (
            views(body=CANCEL + "    http_method_names = ['get', 'post', 'put', 'patch']\n"),
            ["`DELETE /api/orders/{pk}` removed"],
        ),
        (
            views("RetrieveModelMixin, ListModelMixin, UpdateModelMixin, DestroyModelMixin, GenericViewSet"),
            ["`POST /api/orders` removed"],
        ),
        (views("Cancels, ModelViewSet", "", above=f"class Cancels:\n{CANCEL}"), []),
        (views("OurViewSet"), []),
        (views(me="RetrieveAPIView"), ["`DELETE /me/` removed"]),
        ({"shop/views.py": "from shop.more import *"}, []),
        (
            {"shop/urls.py": URLS["shop/urls.py"].replace("router.register('orders', Orders)", "")},
            ["`/api/orders` removed"],
        ),
    ],
)
def test_rest_framework(after, expected):
    assert found(URLS | views(), after) == expected


DESCRIPTION = """
openapi: 3.1.0
info: {version: 1.2.0}
servers: [{url: 'https://host.test/v1'}]
paths:
  /ports/{id}:
    parameters: [{in: path, name: id, required: true}]
    get:
      parameters: [{in: query, name: sort, required: false, schema: {type: string, enum: [up, down]}}]
      responses: {'200': {content: {application/json: {schema: {$ref: '#/components/schemas/Port'}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Port'}}}}
      responses: {'200': {content: {application/json: {schema: {$ref: '#/components/schemas/Port'}}}}}
components:
  schemas:
    Port:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        depth: {type: integer}
        next: {$ref: '#/components/schemas/Port'}
"""
GET, PUT = "`GET /ports/{id}`", "`PUT /ports/{id}`"


@pytest.mark.parametrize("suffix", ["yaml", "json"])
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("    put:", "    patch:", [f"{PUT} removed"]),
        ("required: false", "required: true", [f"query parameter `sort` of {GET} newly required"]),
        ("[up, down]", "[up]", [f"value `down` removed from query parameter `sort` of {GET}"]),
        ("[name]", "[name, id, depth]", [f"request field `depth` of {PUT} newly required"]),
        ("depth:", "draught:", [f"response field `depth` of {GET} removed"]),
        (
            "type: integer",
            "type: number",
            [f"response field `depth` of {GET} changed from `integer` to `number`"],
        ),
        ("/ports/{id}", "/ports/{port}", []),
        ("/v1'}]\npaths:\n  /ports", "'}]\npaths:\n  /v1/ports", []),
        ("[up, down]", "[up, down, any]", []),
        ("{type: integer}", "{anyOf: [{type: integer}, {type: 'null'}]}", []),
        ("    Port:", "    Port: {allOf: [{$ref: '#/components/schemas/Base'}]}\n    Base:", []),
        ("    Port:", "    Port: {$ref: 'https://host.test/port.json'}\n    Base:", []),
        ("    Port:", "    Port: {$ref: '#/components/schemas/Port'}\n    Base:", []),
    ],
)
def test_openapi(suffix, old, new, expected):
    texts = [DESCRIPTION, DESCRIPTION.replace(old, new)]
    if suffix == "json":
        texts = [json.dumps(yaml.safe_load(text)) for text in texts]
    before, after = ({f"docs/openapi.{suffix}": text} for text in texts)
    assert found(before, after) == expected


WHOLE = {"spec/openapi.yaml": DESCRIPTION}
WITHOUT_PUT = DESCRIPTION.replace("    put:", "    patch:")
SPLIT = {
    "spec/openapi.yaml": "swagger: '2.0'\npaths:\n  /a: {$ref: paths/a.yaml}",
    "spec/paths/a.yaml": "get: {responses: {}}\npost: {responses: {}}",
}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (SPLIT, {"spec/paths/a.yaml": "get: {responses: {}}"}, ["`POST /a` removed"]),
        (WHOLE, {"spec/openapi.yaml": None}, []),
        (WHOLE, {"spec/openapi.yaml": WITHOUT_PUT, "spec/admin.yaml": DESCRIPTION}, []),
        (
            WHOLE,
            {"spec/openapi.yaml": "openapi: 3.1.0\nx: &a {get: {}}\npaths:\n  /ports/{id}: {<<: *a}"},
            [],
        ),
        (WHOLE | {"a.js": "app.put('/v1/ports/:id', save)"}, {"spec/openapi.yaml": WITHOUT_PUT}, []),
        ({"third_party/openapi.yaml": DESCRIPTION}, {"third_party/openapi.yaml": WITHOUT_PUT}, []),
    ],
)
def test_where_a_description_lies(before, after, expected):
    assert found(before, after) == expected


def test_a_row_narrows_a_description_as_it_does_code():
    after = {"spec/openapi.yaml": WITHOUT_PUT}
    assert found(WHOLE, after, ("API", "No breaking changes to `/v1/ports`")) == [f"{PUT} removed"]
    assert found(WHOLE, after, ("API", "No breaking changes to `/v2`")) == []
    major = {"spec/openapi.yaml": WITHOUT_PUT.replace("1.2.0", "2.0.0")}
    assert found(WHOLE, major, ("REST API", "Breaking changes only in a major release")) == []


@pytest.mark.parametrize("subject", ["OpenAPI spec", "OpenAPI contract", "API contract"])
def test_a_row_may_name_the_description(subject):
    assert found(WHOLE, {"spec/openapi.yaml": WITHOUT_PUT}, (subject, "No breaking changes"))


def test_a_description_that_cannot_be_read_is_listed_and_not_blamed():
    evidence = evidence_of({"spec/openapi.yaml": "openapi: 3.1.0\npaths: {"}, WHOLE)
    assert [rule.judge(evidence).violations for rule in rules_for(*ROW)] == [()]
    assert list(evidence.unread) == ["spec/openapi.yaml"]

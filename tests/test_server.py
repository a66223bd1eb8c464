"""The real server, on a free loopback port."""

import json
import subprocess
from http.client import HTTPConnection

import pytest
from support.agents import DECISIONS
from support.repo import COMMAND

PROPOSAL = json.dumps({"proposal": "Move the cart to Redux"})
FRIEND = "http://localhost:5173"


@pytest.fixture
def ask(repo):
    repo.write({"decisions.md": DECISIONS})
    command = [COMMAND, "serve", "--port", "0", "--allow-origin", FRIEND]
    with subprocess.Popen(command, cwd=repo.path, stdout=subprocess.PIPE, text=True) as server:
        port = int(server.stdout.readline().rpartition(":")[2])

        def request(path, body=None, **headers):
            connection = HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            answer = response.status, json.load(response)
            connection.close()
            return answer

        request.port = port
        yield request
        server.terminate()


def test_it_answers_as_check_does_and_sees_edits(repo, ask):
    assert ask("/check", PROPOSAL) == (200, repo.json("check", "Move the cart to Redux"))
    assert ask("/health")[1]["status"] == "ok" and len(ask("/decisions")[1]["decisions"]) == 3
    repo.write({"decisions.md": DECISIONS.replace("Zustand", "Redux")})
    assert ask("/check", PROPOSAL)[1]["status"] == "clear"
    repo.write({".driftcheck.yaml": "{"})
    assert ask("/check", PROPOSAL)[0] == 503
    assert "cannot listen" in repo.run("serve", "--port", ask.port).stderr


def test_bad_requests(ask):
    bodies = {"{": 400, '{"proposal": " "}': 400, "{}": 422, '{"proposal": 1}': 422, "x" * 1_000_100: 413}
    assert [ask("/check", body)[0] for body in bodies] == list(bodies.values())
    assert (ask("/check")[0], ask("/other")[0]) == (405, 404)
    assert ask("/decisions", Host="other.example")[0] == ask("/check", PROPOSAL, Origin="null")[0] == 403
    assert ask("/check", PROPOSAL, Origin=FRIEND)[0] == 200

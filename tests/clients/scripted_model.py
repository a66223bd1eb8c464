"""A model on loopback that follows a script, in the dialect of each client."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread


def _for_claude(step, number):
    if isinstance(step, str):
        opening, delta, ending = (
            {"type": "text", "text": ""},
            {"type": "text_delta", "text": step},
            "end_turn",
        )
    else:
        opening = {"type": "tool_use", "id": f"toolu_{number}", "name": step[0], "input": {}}
        delta, ending = {"type": "input_json_delta", "partial_json": json.dumps(step[1])}, "tool_use"
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "content": [], "usage": usage}
    yield "message_start", {"message": {**message, "model": "scripted"}}
    yield "content_block_start", {"index": 0, "content_block": opening}
    yield "content_block_delta", {"index": 0, "delta": delta}
    yield "content_block_stop", {"index": 0}
    yield "message_delta", {"delta": {"stop_reason": ending}, "usage": usage}
    yield "message_stop", {}


def _for_codex(step, number):
    if isinstance(step, str):
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": step}]}
    elif isinstance(step[1], str):
        item = {"type": "custom_tool_call", "name": step[0], "input": step[1]}
    else:
        item = {"type": "function_call", "name": step[0], "arguments": json.dumps(step[1])}
    yield "response.created", {"response": {"id": f"r{number}"}}
    yield "response.output_item.done", {"item": {**item, "id": f"i{number}", "call_id": f"c{number}"}}
    yield "response.completed", {"response": {"id": f"r{number}"}}


def _for_gemini(step):
    part = {"text": step} if isinstance(step, str) else {"functionCall": {"name": step[0], "args": step[1]}}
    return {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}


class ScriptedModel(HTTPServer):
    """A step is a final answer, or a tool's name and input. `heard` holds the request before each step."""

    def __init__(self, steps):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.steps, self.heard = list(steps), []
        self.url = f"http://127.0.0.1:{self.server_port}"
        Thread(target=self.serve_forever, daemon=True).start()

    def next_step(self, request):
        # Clients also ask for titles and the like, and offer no tools then.
        if wanted := request.get("generationConfig", {}).get("responseJsonSchema"):
            return json.dumps(
                {k: 0 if v["type"] == "number" else "" for k, v in wanted["properties"].items()}
            )
        if not request.get("tools") and "input" not in request:
            return "Title"
        self.heard.append(json.dumps(request))
        return self.steps.pop(0) if self.steps else "The script has ended."


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path, number = self.path.partition("?")[0], len(self.server.heard)
        kind, text = "text/event-stream", ""
        if path.endswith(("/messages", "/responses")):
            dialect = _for_claude if path.endswith("/messages") else _for_codex
            for name, fields in dialect(self.server.next_step(request), number):
                text += f"event: {name}\ndata: {json.dumps({'type': name, **fields})}\n\n"
        elif path.endswith(":streamGenerateContent"):
            text = f"data: {json.dumps(_for_gemini(self.server.next_step(request)))}\n\n"
        elif path.endswith(":generateContent"):
            kind, text = "application/json", json.dumps(_for_gemini(self.server.next_step(request)))
        else:
            kind, text = "application/json", json.dumps({"input_tokens": 1, "totalTokens": 1})
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass

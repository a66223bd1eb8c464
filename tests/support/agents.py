"""An agent that calls the real hook command with recorded payloads."""

import json
from datetime import UTC, datetime, timedelta

from support.repo import FIXTURES, table

PAYLOADS = FIXTURES / "payloads"
ROWS = (("State management", "Zustand"), ("Utility library", "Lodash"), ("Tone", "Friendly and brief"))
DECISIONS = table(*ROWS)
REDUX = "import { configureStore } from '@reduxjs/toolkit'\nexport const store = configureStore({})\n"
ZUSTAND = "import { create } from 'zustand'\n"
RAMDA = "import * as R from 'ramda'\n"
_GEMINI = {
    "UserPromptSubmit": "BeforeAgent",
    "Stop": "AfterAgent",
    "PreToolUse.Bash": "BeforeTool.run_shell_command",
}


def recorded(client, name, root):
    text = (PAYLOADS / client / f"{name}.json").read_text("utf-8")
    return json.loads(text.replace("/home/user/project", root.as_posix()))


def loop_state(phase, **fields):
    started = (datetime.now(UTC) - timedelta(seconds=5)).isoformat()
    return json.dumps({"active": True, "phase": phase, "startedAt": started, "complete": False, **fields})


class Agent:
    def __init__(self, repo, client="claude", *flags, session="aaaaaaaa-1"):
        self.repo, self.client, self.flags, self.session = repo, client, flags, session

    def call(self, payload, *flags, env=None):
        done = self.repo.run("hook", self.client, *self.flags, *flags, stdin=json.dumps(payload), env=env)
        assert done.returncode == 0
        return json.loads(done.stdout) if done.stdout else {}

    def send(self, name, env=None, **fields):
        name = _GEMINI.get(name, name) if self.client == "gemini" else name
        payload = recorded(self.client, name, self.repo.path)
        return self.call({**payload, "session_id": self.session, **fields}, env=env)

    def start(self):
        return self.send("SessionStart")

    def prompt(self):
        return self.send("UserPromptSubmit")

    def stop(self, **fields):
        return self.send("Stop", **fields)

    def shell(self, command, writes=None, **fields):
        reply = self.send("PreToolUse.Bash", tool_input={"command": command}, **fields)
        self.repo.write(writes or {})
        return reply

    def propose(self, path, content, moment="Pre", **fields):
        if self.client == "codex":
            added = "".join(f"+{line}\n" for line in content.splitlines())
            patch = f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch\n"
            return self.send(f"{moment}ToolUse.apply_patch", tool_input={"command": patch}, **fields)
        name = f"{moment}ToolUse.Write"
        if self.client == "gemini":
            name = f"{'Before' if moment == 'Pre' else 'After'}Tool.write_file"
        return self.send(
            name, tool_input={"file_path": str(self.repo.path / path), "content": content}, **fields
        )

    def write(self, path, content):
        """The whole tool call, with a user who says yes. Returns the replies before and after it."""
        before = self.propose(path, content)
        assert not blocks(before), before
        self.repo.write({path: content})
        return before, self.propose(path, content, "Post")


def blocks(reply):
    return reply["reason"] if reply.get("decision") == "block" else ""


def context(reply):
    return reply.get("hookSpecificOutput", {}).get("additionalContext", "")


def asks(reply):
    return reply.get("hookSpecificOutput", {}).get("permissionDecision") == "ask"

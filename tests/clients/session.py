"""One session of a real client. It runs inside a network namespace: session.py JOB.json"""

import json
import os
import subprocess
import sys
from pathlib import Path

from scripted_model import ScriptedModel

KEY = "made-up"
HOME = Path(os.environ["HOME"])


def save(name, text):
    (HOME / name).parent.mkdir(parents=True, exist_ok=True)
    (HOME / name).write_text(text)


def claude(modules, url):
    quiet = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER")
    program = next(modules.glob("@anthropic-ai/claude-code-*/claude"))
    env = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, "CLAUDE_CONFIG_DIR": str(HOME / ".claude")}
    flags = ["--allowedTools", "Bash", "--permission-mode", "acceptEdits", "-p"]
    return [program, *flags], env | dict.fromkeys(quiet, "1")


def codex(modules, url):
    settings = [
        'model = "gpt-5.5"',
        'model_provider = "scripted"',
        "check_for_update_on_startup = false",
        *(f"{switch} = false" for switch in ("analytics.enabled", "feedback.enabled", "features.plugins")),
        f'model_providers.scripted = {{name = "s", base_url = "{url}/v1", env_key = "KEY", '
        f'wire_api = "responses"}}',
        f'projects."{Path.cwd()}".trust_level = "trusted"',
    ]
    save(".codex/config.toml", "\n".join(settings))
    # This stands for the user's review in /hooks.
    flags = ["exec", "--sandbox", "workspace-write", "--dangerously-bypass-hook-trust"]
    return ["node", modules / "@openai/codex/bin/codex.js", *flags], {"KEY": KEY}


def gemini(modules, url):
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "general": {"enableAutoUpdate": False},
        "privacy": {"usageStatisticsEnabled": False},
    }
    save(".gemini/settings.json", json.dumps(settings))
    save(".gemini/trustedFolders.json", json.dumps({str(Path.cwd()): "TRUST_FOLDER"}))
    flags = ["-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p"]
    env = {"GEMINI_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": url}
    return ["node", modules / "@google/gemini-cli/bundle/gemini.js", *flags], env


def copilot(modules, url):
    env = {
        "COPILOT_OFFLINE": "true",
        "COPILOT_AUTO_UPDATE": "false",
        "COPILOT_PROVIDER_TYPE": "anthropic",
        "COPILOT_PROVIDER_BASE_URL": url,
        "COPILOT_PROVIDER_API_KEY": KEY,
        "COPILOT_MODEL": "claude-sonnet-4.5",
        # This stands for the user's trust in the folder.
        "GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS": "true",
    }
    program = next(modules.glob("@github/copilot-linux-*/copilot"))
    return [program, "--allow-all-tools", "--allow-all-paths", "-p"], env


def opencode(modules, url):
    provider = {"options": {"baseURL": f"{url}/v1", "apiKey": KEY}}
    settings = {
        "model": "anthropic/claude-sonnet-4-5",
        "provider": {"anthropic": provider},
        "share": "disabled",
    }
    save(".config/opencode/opencode.json", json.dumps(settings))
    quiet = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
    env = {f"OPENCODE_DISABLE_{name}": "true" for name in quiet}
    # It installs its types beside each plugin, and would otherwise wait for the registry.
    env["npm_config_offline"] = "true"
    return [min(modules.glob("opencode-linux-*/bin/opencode")), "run"], env


def qwen(modules, url):
    settings = {
        "security": {"auth": {"selectedType": "anthropic"}},
        "general": {"enableAutoUpdate": False},
        "privacy": {"usageStatisticsEnabled": False},
        "memory": {"enableManagedAutoMemory": False},
    }
    save(".qwen/settings.json", json.dumps(settings))
    env = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, "ANTHROPIC_MODEL": "claude-sonnet-4-5"}
    return ["node", modules / "@qwen-code/qwen-code/cli-entry.js", "--approval-mode", "yolo", "-p"], env


CLIENTS = {client.__name__: client for client in (claude, codex, gemini, copilot, opencode, qwen)}


def main(job_file):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    links = json.loads(subprocess.check_output(["ip", "-json", "link", "show", "up"]))
    assert [link["ifname"] for link in links if link] == ["lo"], "the network is not cut off"
    job = json.loads(job_file.read_text())
    model = ScriptedModel(job["steps"])
    command, env = CLIENTS[job["client"]](Path(job["modules"]), model.url)
    words = [*command, job["prompt"], *job["flags"]]
    done = subprocess.run(words, env=os.environ | env, stdin=subprocess.DEVNULL, timeout=900)
    job_file.write_text(json.dumps({"status": done.returncode, "heard": model.heard}))


main(Path(sys.argv[1]))

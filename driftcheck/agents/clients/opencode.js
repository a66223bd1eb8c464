// driftcheck's plugin for OpenCode. `driftcheck install opencode` writes this file, and writes it anew.
// It passes each event to the command below, as Claude Code would, and carries out the answer.
import { exec } from "node:child_process";

const COMMAND = "driftcheck hook opencode";
const TIMEOUT_MS = 120_000;
const MARK = "[driftcheck]";
const READERS = ["read", "glob", "grep", "list", "webfetch", "websearch", "todowrite", "skill", "question"];
const EDITORS = ["write", "edit", "apply_patch"];

// OpenCode may load the plugin more than once in a process, and a turn must be checked only once.
const state = (globalThis.driftcheckState ??= {
  parents: new Map(), // of each subagent's session
  briefings: new Map(),
  turns: new Map(), // the message that began each session's turn, until the turn is checked
  checks: new Set(), // under way
  told: new Set(),
});

function topSession(id) {
  return state.parents.has(id) ? topSession(state.parents.get(id)) : id;
}

export const Driftcheck = async ({ client, directory }) => {
  function tellUser(message) {
    if (process.argv.includes("run")) console.error(message);
    else client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  }

  function run(input) {
    return new Promise((resolve, reject) => {
      const child = exec(COMMAND, { cwd: directory, timeout: TIMEOUT_MS }, (error, output) =>
        error ? reject(error) : resolve(output),
      );
      child.stdin.on("error", () => {}); // a missing program is reported above
      child.stdin.end(input);
    });
  }

  async function hook(event, session, fields = {}) {
    const payload = { hook_event_name: event, session_id: topSession(session), cwd: directory, ...fields };
    try {
      const answer = JSON.parse((await run(JSON.stringify(payload))) || "{}");
      if (answer.systemMessage) tellUser(answer.systemMessage);
      return { block: answer.reason, context: answer.hookSpecificOutput?.additionalContext };
    } catch (error) {
      const message = `driftcheck could not be run, so nothing was checked: ${error.message}`;
      if (!state.told.has(message)) tellUser(message);
      state.told.add(message);
      return {};
    }
  }

  // OpenCode cannot hold a stop, so the reason is sent as a new prompt.
  async function checkTurn(session) {
    const turn = state.turns.get(session);
    if (!state.turns.delete(session)) return;
    const { block } = await hook("Stop", session, { stop_hook_active: turn.continued });
    if (!block) return;
    const body = { agent: turn.agent, model: turn.model, parts: [{ type: "text", text: block }] };
    await client.session.prompt({ path: { id: session }, body });
    await checkTurn(session);
  }

  function track(work) {
    const check = work.catch((error) => tellUser(`driftcheck: ${error.message}`));
    state.checks.add(check);
    check.finally(() => state.checks.delete(check));
  }

  return {
    "chat.message": async ({ sessionID }, { message, parts }) => {
      const { data } = await client.session.get({ path: { id: sessionID } });
      if (data?.parentID) {
        state.parents.set(sessionID, data.parentID);
        return;
      }
      if (!state.briefings.has(sessionID)) {
        state.briefings.set(sessionID, (await hook("SessionStart", sessionID)).context);
      }
      const prompt = parts.map((part) => part.text ?? "").join("\n");
      await hook("UserPromptSubmit", sessionID, { prompt });
      const continued = prompt.startsWith(MARK);
      state.turns.set(sessionID, { agent: message.agent, model: message.model, continued });
    },

    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      const briefing = state.briefings.get(topSession(sessionID));
      if (briefing && !system.includes(briefing)) system.push(briefing);
    },

    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      if (READERS.includes(tool)) return;
      const { block } = await hook("PreToolUse", sessionID, { tool_name: tool, tool_input: args });
      if (block) throw new Error(block);
    },

    "tool.execute.after": async ({ tool, sessionID, args }, result) => {
      if (!EDITORS.includes(tool)) return;
      const { context } = await hook("PostToolUse", sessionID, { tool_name: tool, tool_input: args });
      if (context) result.output += `\n\n${context}`;
    },

    event: async ({ event: { type, properties } }) => {
      if (type === "session.idle") track(checkTurn(properties.sessionID));
      // A turn that the user interrupted, or that failed, must not be started again. After an overflow it goes on.
      if (type === "session.error" && properties.error?.name !== "ContextOverflowError") {
        if (state.turns.delete(properties.sessionID)) track(hook("SessionEnd", properties.sessionID));
      }
    },

    // `opencode run` exits when the session is idle, but waits for this.
    dispose: async () => {
      while (state.checks.size) await Promise.all(state.checks);
    },
  };
};

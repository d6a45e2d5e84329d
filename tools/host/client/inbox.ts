/** What a running client does with each message from the store. */
import { messageOf } from "../../errors.ts";
import type { Outcome, ServerMessage } from "../server/protocol.ts";
import { receiveBatch } from "./documents/receive.ts";
import { Hooks } from "./hooks.ts";
import { holdResult, send, settle } from "./link.ts";
import { CONFIG, game } from "./state.ts";

async function answer({
  queryId,
  senderId,
  name,
  data,
  timeout,
}: Extract<ServerMessage, { type: "query" }>): Promise<void> {
  let outcome: Outcome;
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`The query "${name}" is not registered`);
    outcome = { value: await handler(data, { user: game.users.get(senderId), timeout }) };
  } catch (error) {
    outcome = { error: messageOf(error) };
  }
  send({ type: "answer", queryId, outcome });
}

export function handle(message: ServerMessage): void {
  switch (message.type) {
    case "reply":
      settle(message.id, message.outcome);
      break;
    case "batch": {
      const documents = receiveBatch(message, message.requestId !== undefined);
      if (message.requestId !== undefined) holdResult(message.requestId, documents);
      break;
    }
    case "setting":
      game.settings.receive(message.key, message.value, message.userId);
      break;
    case "time": {
      const delta = message.worldTime - game.time.worldTime;
      game.time.worldTime = message.worldTime;
      Hooks.callAll("updateWorldTime", message.worldTime, delta, message.options, message.userId);
      break;
    }
    case "pause":
      game.paused = message.paused;
      Hooks.callAll("pauseGame", message.paused, { broadcast: true, userId: message.userId });
      break;
    case "presence": {
      const user = game.users.get(message.userId);
      if (user) Hooks.callAll("userConnected", Object.assign(user, { active: message.active }), message.active);
      break;
    }
    case "query":
      void answer(message);
      break;
    case "welcome":
      throw new Error("A client is welcomed only once");
  }
}

import { v14 } from "../data/version-14.ts";
import type { PreHookNeeded } from "../rules/core/roll.ts";
import type { Card } from "../rules/state/report.ts";
import { ROLLBACK } from "./batch.ts";
import { onceAfterBatch } from "./busy.ts";
import type { Pointer } from "./fight-writes.ts";
import { openBatchWith } from "./open-batches.ts";

/** Raises `speed-factor.pre<Topic>` on the client that began the command. A listener cancels by returning false. */
export function askModules({ topic, details }: PreHookNeeded): boolean {
  return Hooks.call(`speed-factor.pre${topic}`, Object.freeze({ ...details }));
}

function announce({ id: card, report, settled }: Card): void {
  const { command, title, lines, changes } = report;
  for (const [index, line] of lines.entries()) {
    if (line.kind === "attack") {
      const details = { card, attacker: line.who, target: line.target, item: line.weapon.id, outcome: line.outcome };
      Hooks.callAll("speed-factor.attack", details);
      if (title.key === "opportunity") Hooks.callAll("speed-factor.opportunityAttack", details);
    } else if (line.kind === "damage" && !line.healing) {
      Hooks.callAll("speed-factor.damage", { card, target: line.who, amount: line.amount, applied: index in settled });
    } else if (line.kind === "note" && line.key === "takes") {
      Hooks.callAll("speed-factor.damage", { card, target: line.who, amount: line.data?.amount, applied: true });
    } else if (line.kind === "note" && (line.key === "casts" || line.key === "uses")) {
      Hooks.callAll("speed-factor.cast", { card, caster: line.who, name: line.data?.name });
    }
  }
  const changed = (key: string): unknown =>
    changes.find(({ subject, path }) => subject === "fight" && path[0] === key)?.after;
  const [phase, round] = [changed("phase"), changed("round")];
  if (phase ?? round) Hooks.callAll("speed-factor.phase", { card, command, phase: phase ?? "declare" });
}

/** Raises the informative hooks on every client, once a card can no longer be rolled back. */
export function announceCards(): void {
  const waiting = new Set<ChatMessage.Implementation>();
  const announceSoon = onceAfterBatch(() => {
    for (const message of [...waiting].filter((each) => !openBatchWith(each))) {
      waiting.delete(message);
      if (message.card) announce(message.card);
    }
  });
  Hooks.on("createChatMessage", (message) => {
    if (message.card) waiting.add(message);
    announceSoon();
  });
  Hooks.on("deleteChatMessage", (message, options) => {
    if (ROLLBACK in options) waiting.delete(message);
  });
  Hooks.on("updateUser", () => {
    if (waiting.size > 0) announceSoon();
  });
}

/** Foundry's own controls raise these just before their write, and modules such as those for battle music listen. */
export function announceStep(combat: Combat.Implementation, { round, turn }: Pointer): void {
  const steps = round - combat.round || (turn ?? Infinity) - (combat.turn ?? -1);
  const options = { direction: steps < 0 ? -1 : 1, worldTime: { delta: 0 } };
  if (round > 0 && combat.round === 0) v14.Hooks.callAll("combatStart", combat, { round, turn });
  else if (round !== combat.round) v14.Hooks.callAll("combatRound", combat, { round, turn }, options);
  else if (turn !== combat.turn) v14.Hooks.callAll("combatTurn", combat, { round, turn }, options);
}

import { actorOf, combatOf, creatureOf, encounterOf } from "../documents/creatures.ts";
import { actorsOf } from "../rules/commands/play.ts";
import { COMMANDS, type Request } from "../rules/commands/registry.ts";

const CREATURE_FIELDS = ["who", "targets", "target", "source", "members"];

function toCreature(id: string): string {
  const actor = /(^|\.)Actor\.\w+$/.test(id) ? actorOf(id) : null;
  return actor ? creatureOf(actor) : id;
}

/** Names each actor by its token, so that acting through the sheet is no way around the turn order. */
export function withTokens(request: Request): Request {
  const entries = Object.entries(request).map(([key, value]: [string, unknown]) => {
    if (!CREATURE_FIELDS.includes(key) || value === undefined) return [key, value];
    return [key, Array.isArray(value) ? (value as string[]).map(toCreature) : toCreature(value as string)];
  });
  return Object.fromEntries(entries) as Request;
}

/** The fight that a request belongs to. Only one that names no creature goes by the sender's word. */
export function combatFor(request: Request, named: string | null): Combat.Implementation | null {
  if (COMMANDS[request.command].wholeParty && "party" in request) {
    const members = actorOf(request.party ?? "")?.toParty()?.members ?? [];
    return combatOf(members.map(({ actor }) => toCreature(actor)));
  }
  if ("card" in request && request.card) {
    const message = game.messages.get(request.card);
    return (
      game.combats.get(message?.model?.combat ?? "") ?? combatOf(message?.card?.report.faces.map(({ id }) => id) ?? [])
    );
  }
  if (request.command === "declare" || request.command === "intend") return encounterOf(actorsOf(request));
  const creatures = [
    ...actorsOf(request),
    ...("targets" in request ? (request.targets ?? []) : []),
    ...("target" in request ? [request.target] : []),
  ];
  return creatures.length > 0 ? combatOf(creatures) : (game.combats.get(named ?? "") ?? null);
}

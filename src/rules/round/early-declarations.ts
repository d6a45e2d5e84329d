import { whyNotThisSpell } from "../resolve/magic/cast.ts";
import type { World } from "../state/draft.ts";
import type { Fight, Member } from "../state/fight.ts";
import { orderingOf } from "./order/lookup.ts";
import { fighters } from "./roster.ts";

// What is declared before the fight begins is for round 1. A surprise round neither casts it nor spoils it.

export function setDeclarationAside(member: Member): void {
  const { declaration, intent, passed } = member.turn;
  if (declaration || passed) member.early = { declaration, passed, ...(intent && { intent }) };
}

/** A spell that can no longer be cast is dropped, and its caster is asked afresh. */
export function restoreDeclarations(world: World, fight: Fight): void {
  if (fight.phase !== "declare") return;
  for (const { member, creature } of fighters(world)) {
    const { early, turn } = member;
    delete member.early;
    if (!early || !orderingOf(world.options).declares) continue;
    const spell = creature.sheet.items[early.declaration?.spell ?? ""];
    const castable = spell?.type === "spell" && !turn.hurtAtStart && !whyNotThisSpell(creature.sheet, spell);
    if (castable || !early.declaration) Object.assign(turn, early);
  }
}

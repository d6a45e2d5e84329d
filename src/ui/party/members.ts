import { actorOf } from "../../documents/creatures.ts";
import { sum } from "../../rules/core/numbers.ts";
import { rationsOf } from "../../rules/model/inventory/supplies.ts";
import type { Sheet } from "../../rules/model/schema/actor.ts";
import type { Party, PartyMember } from "../../rules/model/schema/party.ts";
import { conditionsOf, hasCondition } from "../../rules/model/statistics/conditions.ts";
import { armorClass, movementRate } from "../../rules/model/statistics/statistics.ts";
import { castingOf, readySpells } from "../../rules/resolve/casting/casting-methods.ts";
import { loyaltyOf } from "../../rules/resolve/checks/morale-modifiers.ts";
import { lightOf, sparesOf, timesOf } from "../../rules/resolve/light/flames.ts";
import type { World } from "../../rules/state/draft.ts";
import { armorClassText, explain, numberText, say } from "../format.ts";
import { sheetAsSeen } from "../sheets/identifying.ts";
import { ancestry, loadView } from "../sheets/views/character.ts";
import { lightView } from "./light.ts";

export interface Marcher {
  member: PartyMember;
  actor: Actor.Implementation;
  /** As this user may know it. */
  sheet: Sheet;
  dead: boolean;
  /** Whether this user may read its figures. */
  known: boolean;
}

/** The members that still exist, in marching order. */
export function marchersOf(party: Party): Marcher[] {
  return party.members.flatMap((member) => {
    const actor = actorOf(member.actor);
    const sheet = actor && sheetAsSeen(actor);
    if (!actor || !sheet) return [];
    const known = actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER");
    return { member, actor, sheet, dead: hasCondition(sheet, "dead"), known };
  });
}

function counted(things: { name: string; count: number }[]): string {
  return things.map((thing) => say("Party.counted", thing)).join(", ");
}

export function daysText(days: number): string {
  return say(days === 1 ? "Party.day" : "Party.days", { days });
}

function spellsLeft(sheet: Sheet): object | null {
  if (!Object.values(sheet.items).some(({ type }) => type === "spell")) return null;
  const { memorizes } = castingOf(sheet.options);
  const spells = readySpells(sheet)
    .filter(({ level }) => level > 0)
    .map(({ name, memorized }) => ({ name, count: memorizes ? memorized : 1 }));
  return { count: sum(spells.map(({ count }) => count)), tip: counted(spells) || say("Party.noSpells") };
}

function figures({ sheet, dead }: Marcher, slowest: number | null): object {
  const [{ value, max }, armor, move] = [sheet.hp, armorClass(sheet), movementRate(sheet)];
  const food = rationsOf(sheet);
  const spares = sparesOf(sheet).map(({ name, quantity }) => ({ name, count: quantity }));
  return {
    conditions: conditionsOf(sheet).map((id) => ({ label: say(`Condition.${id}`), hint: say(`ConditionHint.${id}`) })),
    hp: {
      value: numberText(value),
      max,
      low: value * 2 <= max,
      percent: max > 0 ? Math.round((Math.max(value, 0) / max) * 100) : 0,
    },
    armor: { value: armorClassText(armor.value), tip: explain(armor) },
    move: { value: move.value, tip: explain(move), slowest: !dead && move.value === slowest },
    load: sheet.type === "character" && loadView(sheet),
    spares: spares.length > 0 && { count: sum(spares.map(({ count }) => count)), tip: counted(spares) },
    food: { text: daysText(food), none: food === 0 && !dead },
    spells: spellsLeft(sheet),
  };
}

function standing({ role, employer }: PartyMember): string {
  const master = actorOf(employer)?.name;
  if (role === "adventurer") return "";
  return master ? say("Party.serves", { role: say(`Role.${role}`), name: master }) : say(`Role.${role}`);
}

export function paceOf({ sheet }: Marcher): number {
  return movementRate(sheet).value;
}

/** Loyalty is the GM's secret. A stranger's row shows only what the others could see: its place, and a flame. */
export function memberRows(world: World, marchers: Marcher[]): object[] {
  const paces = marchers.filter(({ dead }) => !dead).map(paceOf);
  const slowest = new Set(paces).size > 1 ? Math.min(...paces) : null;
  return marchers.map((marcher, index) => {
    const { member, actor, sheet, dead, known } = marcher;
    const light = lightOf(sheet, timesOf(world));
    const loyalty = game.user.isGM && !dead ? loyaltyOf(world, member) : null;
    return {
      uuid: member.actor,
      place: index + 1,
      name: actor.name,
      img: actor.img,
      caption: [known && sheet.type === "character" && ancestry(sheet), standing(member)].filter(Boolean).join(" · "),
      dead,
      opens: actor.visible,
      movable: actor.isOwner,
      first: index === 0,
      last: index === marchers.length - 1,
      light: light && (known || light.lit) && { ...lightView(light), fixed: !actor.isOwner },
      loyalty: loyalty && { value: loyalty.value, tip: explain(loyalty) },
      figures: known && figures(marcher, slowest),
    };
  });
}

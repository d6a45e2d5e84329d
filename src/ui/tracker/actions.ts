import type { Request } from "../../rules/commands/requests.ts";
import { inHand, itemsOf, readyWeapons, weaponSpeed } from "../../rules/model/inventory/equipment.ts";
import type { Weapon } from "../../rules/model/schema/items.ts";
import { whyCannotRead } from "../../rules/model/spells/class-limits.ts";
import { hasCondition, hasTrait } from "../../rules/model/statistics/conditions.ts";
import { distancesOf } from "../../rules/model/statistics/distances.ts";
import { castableSpells } from "../../rules/resolve/magic/cast.ts";
import { partingBlowOf } from "../../rules/resolve/movement/opportunity.ts";
import { whyMovedTooFar, whyNoAction, whyNotIntended } from "../../rules/resolve/turn/action.ts";
import { actionOf } from "../../rules/resolve/turn/allowance.ts";
import { countOf, orderingOf } from "../../rules/resolve/turn/order-of-play.ts";
import { routineLeft } from "../../rules/resolve/turn/routine.ts";
import { powerPart } from "../../rules/resolve/turn/speed.ts";
import { drawBuysAttack } from "../../rules/round/draw.ts";
import { isSustaining } from "../../rules/round/other-actions.ts";
import type { Fighter } from "../../rules/state/combatants.ts";
import type { World } from "../../rules/state/draft.ts";
import { END_OF_ROUND, isCasting } from "../../rules/state/fight.ts";
import { asCountOpened } from "../../rules/state/ties.ts";
import { say } from "../format.ts";
import { asSeen } from "../sheets/identifying.ts";

/** A button on a combatant's row. The user's targets are filled in when it is pressed. */
export interface Deed {
  label: string;
  icon?: string;
  hint?: string;
  request: string;
}

export function deed(label: string, request: Request, more: Partial<Deed> = {}): Deed {
  return { label, request: JSON.stringify(request), ...more };
}

/** The label, with the count that taking up something of this speed would postpone the turn to. */
function withNewCount(world: World, { member }: Fighter, label: string, speed: number): string {
  const count = world.fight && orderingOf(world.options).weighsSpeed && countOf(world.fight, member);
  const now = member.turn.initiative?.own.value ?? Infinity;
  if (!count || speed <= now || member.turn.action !== null || isCasting(member)) return label;
  return say("Tracker.postponesTo", {
    label,
    count: speed === END_OF_ROUND ? say("Tracker.last") : count.value + speed - now,
  });
}

function spellDeeds(world: World, { member, creature }: Fighter): Deed[] {
  const undeclared = !orderingOf(world.options).declares || world.fight?.sides[member.side]?.surprise === "ambushing";
  const declared = isCasting(member) ? creature.sheet.items[member.turn.declaration?.spell ?? ""] : undefined;
  const spells = undeclared && !whyNoAction(member) ? castableSpells(creature.sheet) : declared ? [declared] : [];
  return spells.map(({ id, name }) =>
    deed(
      name,
      { command: "cast", who: creature.id, item: id, targets: [] },
      { icon: "wand-sparkles", hint: say("Tracker.castHint") },
    ),
  );
}

function mayAttack(world: World, { member, creature }: Fighter): boolean {
  if (hasTrait(asCountOpened(world, creature), "noActions") || isCasting(member)) return false;
  return !whyNotIntended(member, "melee") || !whyNotIntended(member, "missile");
}

export function canAttack(world: World, fighter: Fighter): boolean {
  const { turn } = fighter.member;
  if (!mayAttack(world, fighter)) return false;
  return actionOf(turn) === null || routineLeft(world, asCountOpened(world, fighter.creature), turn) > 0;
}

const DRAWS_ON_ROW = 2;

/** A character's first spare weapons are one click away while it could attack with them. The rest are in the menu. */
function drawDeeds(world: World, fighter: Fighter): { onRow: Deed[]; inMenu: Deed[] } {
  const { id: who, sheet } = fighter.creature;
  const spares = itemsOf(sheet, "weapon").filter(
    (weapon) => !weapon.natural && !inHand(weapon) && weapon.carry !== "stored" && weapon.quantity > 0,
  );
  const useful = spares.filter((weapon) => drawBuysAttack(world, fighter, weapon));
  const button = (weapon: Weapon): Deed => {
    const { id, name } = weapon;
    const label = useful.includes(weapon)
      ? withNewCount(world, fighter, say("Tracker.draw", { name }), weaponSpeed(asSeen(weapon) as Weapon))
      : say("Tracker.drawWithoutAttack", { name });
    return deed(label, { command: "draw", who, weapons: [id] });
  };
  const onRow = sheet.type === "character" && mayAttack(world, fighter) ? useful.slice(0, DRAWS_ON_ROW) : [];
  return { onRow: onRow.map(button), inMenu: spares.filter((weapon) => !onRow.includes(weapon)).map(button) };
}

/** What the combatant is most likely to want, shown on its row. */
export function mainDeeds(world: World, fighter: Fighter): Deed[] {
  const { member, creature } = fighter;
  const [who, sheet] = [creature.id, asCountOpened(world, creature)];
  const able = !hasTrait(sheet, "noActions");
  const deeds = spellDeeds(world, fighter);
  const far = whyMovedTooFar(world, creature, member, "attack");
  if (canAttack(world, fighter) && (!far || distancesOf(world.options).charges)) {
    const label = say(far ? "Tracker.charge" : "Tracker.attack");
    const request = {
      command: "attack",
      who,
      targets: [],
      charge: "ifNeeded",
      routine: sheet.type === "monster",
    } satisfies Request;
    deeds.push(deed(label, request, { icon: "hand-fist", hint: say("Tracker.attackHint") }));
  }
  if (hasCondition(sheet, "prone"))
    deeds.push(deed(say("Tracker.stand"), { command: "stand", who }, { icon: "person-arrow-up-from-line" }));
  const threatened = partingBlowOf(world.options) && !member.turn.provoked;
  if (able && threatened && !whyNoAction(member) && !whyMovedTooFar(world, creature, member, "withdraw")) {
    const words = `Leaving.${world.options.leaving}`;
    deeds.push(deed(say(`${words}.name`), { command: "act", action: "withdraw", who }, { hint: say(`${words}.hint`) }));
  }
  return [...deeds, ...drawDeeds(world, fighter).onRow];
}

function actionDeeds(world: World, { member, creature: { id: who, sheet } }: Fighter): Deed[] {
  if (whyNoAction(member)) return [];
  const held = readyWeapons(sheet);
  const offered = {
    sustain: isSustaining(world, who),
    reload: held.some(({ missile }) => missile.reloads > 0),
    escape: hasCondition(sheet, "grappled"),
    set: distancesOf(world.options).charges && held.some(({ sets }) => sets),
    parry: true,
    other: true,
  };
  const named = (action: string, request: Request): Deed =>
    deed(say(`Action.${action}`), request, { hint: say(`ActionHint.${action}`) });
  return [
    named("grapple", { command: "attack", who, targets: [], weapon: "grapple" }),
    named("ready", { command: "act", action: "ready", who, deed: "attack", trigger: "" }),
    ...(["tend", "help"] as const).map((action) => named(action, { command: "act", action, who, target: "" })),
    ...(Object.keys(offered) as (keyof typeof offered)[])
      .filter((action) => offered[action])
      .map((action) => named(action, { command: "act", action, who })),
  ];
}

/** Everything else that it can do on its turn, behind the row's menu. */
export function moreDeeds(world: World, fighter: Fighter): Deed[] {
  const {
    member,
    creature: { id: who, sheet },
  } = fighter;
  const powers =
    (whyNoAction(member) ?? whyNotIntended(member, "use"))
      ? []
      : itemsOf(sheet, "power")
          .filter(
            ({ kind, carry, quantity, charges }) =>
              kind !== "onHit" && carry !== "stored" && quantity > 0 && charges !== 0,
          )
          .filter((power) => !whyCannotRead(sheet, power));
  return [
    ...drawDeeds(world, fighter).inMenu,
    ...powers.map((power) =>
      deed(withNewCount(world, fighter, say("Tracker.useItem", { name: power.name }), powerPart(power).value), {
        command: "use",
        who,
        item: power.id,
        targets: [],
      }),
    ),
    ...(isCasting(member)
      ? [deed(say("Tracker.abandon"), { command: "declare", who, item: null }, { hint: say("Tracker.abandonHint") })]
      : []),
    ...actionDeeds(world, fighter),
    deed(say("Action.interact"), { command: "act", action: "interact", who }, { hint: say("ActionHint.interact") }),
    ...(hasCondition(sheet, "prone")
      ? []
      : [deed(say("Tracker.dropProne"), { command: "condition", who, add: "prone" })]),
  ];
}

/** A readied action can be taken on anyone's count. */
export function readiedDeeds({ member: { readied, turn }, creature: { id: who, sheet } }: Fighter): Deed[] {
  if (!readied || turn.reacted) return [];
  const hint = readied.set ? say("ActionHint.set") : readied.trigger;
  const take = (name: string, item?: string): Deed =>
    deed(say("Tracker.trigger", { name }), { command: "trigger", who, item, targets: [] }, { icon: "bolt", hint });
  if (readied.deed !== "use") return [take(say(`Deed.${readied.deed}`))];
  return itemsOf(sheet, "power")
    .filter(({ kind }) => kind !== "onHit")
    .map(({ name, id }) => take(name, id));
}

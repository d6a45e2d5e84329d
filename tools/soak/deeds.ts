/** What the users do of their own accord. Most of it is legal. */
import type { Point } from "../../src/rules/core/space.ts";
import { initiativeMethodOf } from "../../src/rules/resolve/turn/order-of-play.ts";
import { INTENTS, sidesInPlay, type Fight } from "../../src/rules/state/fight.ts";
import type { Seat } from "../host/headless/table.ts";
import { GRID } from "../scenario/format.ts";
import type { Data } from "../shape.ts";
import type { Bout } from "./bout.ts";
import { anyPreset, pixelsOf, rulesOf, type Creature } from "./cast.ts";
import type { Deed, View } from "./client.ts";

/** Nobody, where it is for a GM and none is there. */
export type Choice = [Seat | undefined, Deed];

const CONDITIONS = ["prone", "stunned", "hasted", "slowed", "asleep"];

export const command = (name: string, request: Data = {}): Deed => ({ kind: "command", command: name, request });

function own(bout: Bout, name: string, who: string, request: Data = {}): Choice {
  return [bout.ownerOf(who), command(name, { who, ...request })];
}

function spellOf({ tokens }: View, who: string): string | undefined {
  const spell = tokens.find(({ uuid }) => uuid === who)?.items.find(({ type }) => type === "spell");
  return spell?.uuid.split(".").at(-1);
}

function anyone({ random, cast }: Bout): string {
  return random.pick(cast.creatures).uuid;
}

function enemiesOf({ cast: { creatures } }: Bout, who: string): string[] {
  const isHero = creatures.some(({ uuid, player }) => uuid === who && player);
  return creatures.filter(({ player }) => Boolean(player) !== isHero).map(({ uuid }) => uuid);
}

/** A few steps over free squares. */
function move(bout: Bout, { tokens }: View, who: string): Choice {
  const { floor } = bout.cast;
  const squares = Array.from({ length: floor ** 2 }, (_, index) => pixelsOf(index, floor));
  const free = squares.filter(({ x, y }) => !tokens.some((token) => token.x === x && token.y === y));
  const path: Point[] = [];
  let from: Point = tokens.find(({ uuid }) => uuid === who) ?? pixelsOf(0, floor);
  const isNext = ({ x, y }: Point): boolean => Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) === GRID.pixels;
  for (let steps = 1 + bout.random.die(2); steps > 0; steps--) {
    from = bout.random.any(free.filter(isNext)) ?? from;
    path.push({ x: from.x, y: from.y });
  }
  return [bout.ownerOf(who), { kind: "move", uuid: who, path }];
}

function cast(bout: Bout, who: string, item: string): Choice {
  const area = { x: bout.random.die(bout.cast.floor) - 0.5, y: bout.random.die(bout.cast.floor) - 0.5 };
  return own(bout, "cast", who, { item, targets: [anyone(bout)], area });
}

function turn(bout: Bout, view: View, who: string): Choice {
  const state = Object.values(view.combat?.fight.members ?? {}).find(({ creature }) => creature === who)?.turn;
  const spell = spellOf(view, who);
  const { random } = bout;
  const needsNoDeclaring = !view.combat || !initiativeMethodOf(view.combat.fight.rules).declares;
  const mayCast = needsNoDeclaring ? random.oneIn(2) : state?.declaration?.state === "pending";
  if (spell && mayCast && !state?.action && !random.oneIn(6)) return cast(bout, who, spell);
  if (!state?.moved && random.oneIn(2)) return move(bout, view, who);
  if (state?.moved && random.oneIn(8)) return [bout.ownerOf(who), { kind: "revert", uuid: who }];
  if (state?.action || state?.attackShare || random.oneIn(4)) return own(bout, "endTurn", who);
  if (random.oneIn(6)) return own(bout, "act", who, { action: random.pick(["withdraw", "parry", "set"]) });
  return own(bout, "attack", who, { targets: enemiesOf(bout, who), routine: true, charge: "ifNeeded" });
}

/** What a GM may do at any time. */
function aside(bout: Bout, { cards }: View): Choice {
  const { random } = bout;
  const who = anyone(bout);
  const undo = command("undo", { card: random.any(cards.slice(-3)) ?? "" });
  const deeds = [
    undo,
    undo,
    command("stepBack", { round: random.oneIn(4) }),
    command("damage", { who, formula: "1d8" }),
    command("heal", { who, formula: "1d8" }),
    command("condition", { who, add: random.pick(CONDITIONS) }),
    random.pick<Deed>([command("resetRound"), { kind: "rules", rules: rulesOf(random, anyPreset(random)) }]),
  ];
  return [bout.anyGM(), random.pick(deeds)];
}

/** Light, loot and the clock, which in a fight are often refused. */
function housekeeping(bout: Bout, view: View): Choice {
  const { random, cast } = bout;
  const { party } = cast;
  const who = random.any(view.acting) ?? random.pick(cast.creatures.filter(({ player }) => player)).uuid;
  const gear = view.tokens.find(({ uuid }) => uuid === who)?.items.filter(({ type }) => type === "gear") ?? [];
  const [held, stashed] = [random.any(gear)?.uuid, random.any(view.stash)].map((uuid) => uuid?.split(".").at(-1) ?? "");
  const [seat, coins, quantity] = [
    random.oneIn(2) ? bout.anyGM() : bout.ownerOf(who),
    { gp: random.die(9) },
    random.oneIn(2) ? 1 : undefined,
  ];
  return random.pick<Choice>([
    own(bout, "light", who),
    own(bout, random.pick(["light", "putOut"]), who),
    [seat, command("putInStash", { party, who, item: held, quantity })],
    [seat, command("takeFromStash", { party, who, item: stashed, quantity })],
    [seat, command(random.pick(["payIn", "drawOut"]), { party, who, coins })],
    [bout.anyGM(), command(random.pick(["splitCoins", "passTime"]), { party })],
    [bout.anyGM(), command("award", { party, ...(view.offer ? { offer: view.offer } : { story: 10 }) })],
    [bout.anyGM(), command("rollTreasure", { party, letters: "M" })],
  ]);
}

function beforeTheDice(bout: Bout, view: View, fight: Fight): Choice {
  const { random } = bout;
  const who = anyone(bout);
  const spell = spellOf(view, who);
  const { declares, rollers } = initiativeMethodOf(fight.rules);
  if (declares && spell && !random.oneIn(4)) return own(bout, "declare", who, { item: spell });
  if (fight.rules.declarations && random.oneIn(3)) return own(bout, "intend", who, { intent: random.pick(INTENTS) });
  if (!random.oneIn(4)) return [bout.anyGM(), command("initiative")];
  const request = rollers === "combatants" ? { who: [who] } : { sides: ["party"] };
  return [bout.ownerOf(who), command("initiative", request)];
}

export function combatantOf({ random, cast: { stage } }: Bout, { token, actor }: Creature): Data {
  return { _id: random.id(), tokenId: token._id, sceneId: stage.scene._id, actorId: actor._id };
}

export function newCombat(bout: Bout): Deed {
  const combatants = bout.cast.creatures.map((creature) => combatantOf(bout, creature));
  const data = { _id: bout.random.id(), scene: bout.cast.stage.scene._id, active: true, combatants };
  return { kind: "create", documentName: "Combat", data };
}

export function chooseDeed(bout: Bout, view: View): Choice {
  const { random } = bout;
  if (random.oneIn(7)) return aside(bout, view);
  if (random.oneIn(view.combat ? 6 : 2)) return housekeeping(bout, view);
  if (!view.combat) return turn(bout, view, anyone(bout));
  const { fight, waitingCards, uuid } = view.combat;
  const [reactor] = fight.halt?.reactors ?? [];
  if (fight.phase === "muster") {
    const awareness = (): string => random.pick(["aware", "aware", "aware", "normal", "ambushed"]);
    const sides = sidesInPlay(fight).map((side) => ({ side, awareness: awareness() }));
    return [bout.anyGM(), command("start", { sides })];
  }
  if (reactor && !random.oneIn(4)) return own(bout, "react", reactor, { attack: !random.oneIn(4) });
  if (waitingCards[0] && random.oneIn(2)) return [bout.anyGM(), command("applyDamage", { card: waitingCards[0] })];
  if (fight.group === null) return beforeTheDice(bout, view, fight);
  const who = random.any(view.acting);
  if (!who || random.oneIn(12)) return [bout.anyGM(), { kind: "next", uuid }];
  return turn(bout, view, random.oneIn(15) ? anyone(bout) : who);
}

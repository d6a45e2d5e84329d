import { idle } from "./commands/busy.ts";
import { perform } from "./commands/perform.ts";
import type { Result } from "./commands/result.ts";
import { combatOf } from "./documents/creatures.ts";
import { glance } from "./documents/game-view.ts";
import type { Request, Requests } from "./rules/commands/requests.ts";
import { conditionsOf, hasCondition } from "./rules/model/statistics/conditions.ts";
import { castingOf, readySpells } from "./rules/resolve/casting/casting-methods.ts";
import { countOf } from "./rules/resolve/turn/order-of-play.ts";
import { actingMembers, isCasting, sidesInPlay, type Phase } from "./rules/state/fight.ts";
import { macroApi } from "./ui/magic/register.ts";
import { rollTreasure } from "./ui/spoils/treasure-dialog.ts";

// Everything here is a promise to macros and modules; docs/api.md describes it.

const COMMANDS = [
  "attack",
  "cast",
  "use",
  "check",
  "askForCheck",
  "turnUndead",
  "raise",
  "damage",
  "heal",
  "hazard",
  "itemSave",
  "applyDamage",
  "condition",
  "start",
  "declare",
  "intend",
  "initiative",
  "draw",
  "act",
  "stand",
  "trigger",
  "react",
  "endTurn",
  "endRound",
  "editSide",
  "encounter",
  "morale",
  "award",
  "takeFromStash",
  "putInStash",
  "splitCoins",
  "correct",
  "resetRound",
  "light",
  "putOut",
  "setLight",
  "joinParty",
  "leaveParty",
  "payIn",
  "drawOut",
  "undo",
  "stepBack",
  "passTime",
  "rest",
] as const;

type Commands = {
  [Name in (typeof COMMANDS)[number]]: (details: Requests[Name] & { override?: boolean }) => Promise<Result>;
};

interface FightStatus {
  round: number;
  phase: Phase;
  count: number | null;
  acting: string[];
  sides: { id: string; name: string; die: number | null; members: string[] }[];
  prompt: { mover: string; reactor: string } | null;
}

interface CreatureStatus {
  hp: number;
  dead: boolean;
  conditions: string[];
  count: number | null;
  moved: number;
  reaction: boolean;
  casting: string | null;
  spells: string[];
}

function fight(): FightStatus | null {
  const state = game.combat ? glance(game.combat).fight : null;
  if (!state) return null;
  const { round, phase, count, halt } = state;
  const sides = sidesInPlay(state).map((id) => ({
    id,
    name: state.sides[id]?.name || id,
    die: state.sides[id]?.die ?? null,
    members: Object.values(state.members).flatMap(({ side, creature }) => (side === id ? [creature] : [])),
  }));
  const prompt = halt && { mover: halt.mover, reactor: halt.reactors[0] ?? "" };
  return { round, phase, count, acting: actingMembers(state).map(({ creature }) => creature), sides, prompt };
}

function creature(uuid: string): CreatureStatus | null {
  const world = glance(combatOf([uuid]));
  const sheet = world.find(uuid)?.sheet;
  if (!sheet) return null;
  const member = world.member(uuid);
  const { memorizes } = castingOf(sheet.options);
  return {
    hp: sheet.hp.value,
    dead: hasCondition(sheet, "dead"),
    conditions: conditionsOf(sheet),
    count: (member && world.fight && countOf(world.fight, member)?.value) ?? null,
    moved: member?.turn.moved ?? 0,
    reaction: !member?.turn.reacted,
    casting: member && isCasting(member) ? (member.turn.declaration?.name ?? null) : null,
    spells: readySpells(sheet).flatMap(({ name, memorized }) => Array<string>(memorizes ? memorized : 1).fill(name)),
  };
}

const commands = Object.fromEntries(
  COMMANDS.map((command) => [command, (details?: object) => perform({ ...details, command } as Request)]),
) as Commands;

export const api = Object.freeze({ ...commands, ...macroApi, rollTreasure, fight, creature, idle });

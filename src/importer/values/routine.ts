/** Reconciles a block's attacks with its damages, which may each hold the count, the names or the dice. */
import type { Cells, Warn } from "../common/stat-block.ts";
import { isNil, withoutBrackets } from "../common/text.ts";
import { firstKeyed, prepared } from "./figure.ts";
import { readRoutines, readStrike, type PrintedAttack } from "./strike.ts";

interface Routine {
  perRound: number | null;
  /** One for each attack of the first routine. */
  strikes: PrintedAttack[];
  /** What it may do instead. */
  others: PrintedAttack[];
}

const MOST_ATTACKS = 40;
const isAttack = ({ name, damage, armed }: PrintedAttack): boolean => name !== "" || damage !== "" || armed;
const spread = (strikes: PrintedAttack[]): PrintedAttack[] =>
  strikes.flatMap((strike) => Array<PrintedAttack>(Math.min(Math.ceil(strike.count ?? 1), MOST_ATTACKS)).fill(strike));

function readAttacks(printed: string | undefined, warn: Warn): Routine {
  const text = prepared("attacks", printed, warn);
  if (text === null) return { perRound: null, strikes: [], others: [] };
  if (text && isNil(text)) return { perRound: 0, strikes: [], others: [] };
  const own = /^\d+:/.test(text) ? text : firstKeyed(text);
  // A total that is followed by its parts, as in "3 (2 claws, bite)", or by nothing that is an attack.
  const total =
    /^(?:up to )?(\d+(?:[.,]5)?)(?:\/([1-4])(?! ?[a-z]{3}))?(?=$| ?[(:+~*]|-(?!\d+ [a-z]{3})|[,;] ?(?:\d+$|\d+,|\D)| (?:or|to|per|each|attacks?|at)\b| ?\/)(?: ?[(:] ?([^()]*))?/i.exec(
      own,
    );
  if (total && !/^[\d/]+ ×/.test(own)) {
    const perRound = Number(total[1]?.replace(",", ".")) / Number(total[2] ?? 1);
    const [parts = [], ...others] = readRoutines(
      /[a-z]{3}|d\d/i.test(total[3] ?? "") ? (total[3] ?? "") : "",
      "attacks",
    );
    if (/\d/.test(own.slice(total[0].length)) || /^\d+$/.test(total[3] ?? "") || own !== text) {
      warn("attacks", "first", printed, perRound);
    }
    return { perRound, strikes: spread(parts.filter(isAttack)), others: others.flat() };
  }
  const [first = [], ...others] = readRoutines(own, "attacks");
  const strikes = first.filter(isAttack);
  const perRound =
    strikes.length > 0 ? strikes.reduce((sum, { count = 1 }) => sum + count, 0) : (first[0]?.count ?? null);
  if (perRound === null) warn("attacks", "unread", printed);
  else if (/^\d+-\d/.test(own)) warn("attacks", "first", printed, perRound);
  return { perRound, strikes: strikes.some(({ stated }) => stated) ? strikes : spread(strikes), others: others.flat() };
}

/** The books give a weapon two damages, as in "1d8/1d12 (long sword)": against smaller foes, and against large ones. */
function byFoeSize(strikes: PrintedAttack[], warn: Warn): PrintedAttack[] {
  const [small, large, third] = strikes;
  if (third || !small?.damage || small.name || small.armed || !large?.weapon || !large.damage) return strikes;
  if (small.damage === large.damage) return strikes;
  warn("damage", "largeFoes", `${small.text}/${large.text}`, large.damage);
  return [{ ...large, damage: small.damage, large: large.damage }];
}

function readDamage(printed: string | undefined, perRound: number | null, warn: Warn): Omit<Routine, "perRound"> {
  const text = prepared("damage", printed, warn);
  if (text === null || isNil(text)) return { strikes: [], others: [] };
  // "Claw: 1d4, bite: 1d8" names its attacks, where "Worker: 1-6; Warrior: 2-8" is a choice.
  const keyed = /^[a-z]+: ?\d[^:;]*(?:$|[,/])/i.test(text) ? text : firstKeyed(text);
  const own = keyed.replace(/\((or [^()]*)\)/i, "$1").replace(/\+ ?weapon/i, "/weapon");
  const [first = [], ...others] = readRoutines(own, "damage").map((routine) =>
    (perRound ?? 1) < 2 && own.includes("/") ? byFoeSize(routine, warn) : routine,
  );
  let strikes = first.filter(({ damage, armed }) => damage !== "" || armed);
  const remarks = first.filter((strike) => !strikes.includes(strike)).map((strike) => strike.text);
  if (strikes.length > 0 && remarks.length > 0) warn("damage", "leftToGm", remarks.join(", "));
  // In "2-8/2-8 (weapon)" both blows are the weapon's.
  const last = strikes.at(-1);
  if (last?.armed && strikes.every(({ damage, name }) => damage === last.damage && !name)) strikes.fill(last);
  // "1-2/1 (claws/bite)" names its attacks at the end.
  const names = /\(([a-z ]+(?:[/,][a-z ]+)+)\)$/i.exec(first.at(-1)?.text ?? "")?.[1]?.split(/[/,]/) ?? [];
  if (names.length === strikes.length) {
    strikes = strikes.map((strike, at) => ({
      ...readStrike(names[at]?.trim() ?? "", "attacks"),
      damage: strike.damage,
    }));
  }
  // A list with commas that is longer than the routine is a choice.
  const choice = perRound !== null && strikes.length > perRound && !withoutBrackets(own).includes("/");
  if (choice) others.unshift(strikes.splice(Math.max(Math.ceil(perRound), 1)));
  if (strikes.length === 0 && !others.flat().some(({ damage, armed }) => damage || armed))
    warn("damage", "unread", printed);
  return { strikes: spread(strikes), others: others.flat() };
}

function merged(named: PrintedAttack | undefined, rolled: PrintedAttack): PrintedAttack {
  if (!named) return rolled;
  const armed = named.armed || (rolled.armed && !named.name);
  const [name, weapon] = [named.name || rolled.name, named.weapon || rolled.weapon];
  return {
    ...rolled,
    name,
    armed,
    weapon,
    damage: rolled.damage || named.damage,
    text: `${named.text} ${rolled.text}`,
  };
}

export function readRoutine(cells: Cells, warn: Warn): Routine {
  const attacks = readAttacks(cells.attacks, warn);
  const damage = readDamage(cells.damage, attacks.perRound, warn);
  const others = [...attacks.others, ...damage.others].filter(isAttack);
  let { perRound } = attacks;
  let rolled = damage.strikes;
  if (perRound === null && rolled.length > 0) {
    perRound = rolled.length;
    warn("attacks", "fromDamage", cells.damage, perRound);
  }
  if (perRound !== null && perRound > MOST_ATTACKS) {
    warn("attacks", "unread", cells.attacks);
    perRound = null;
  }

  const wanted = Math.ceil(perRound ?? 0);
  // One damage for each kind of attack, as in "2 claws, 1 bite" with "1d4/1d8", or one for them all.
  const kinds = [...new Set(attacks.strikes)];
  if (rolled.length === kinds.length && rolled.length < attacks.strikes.length) {
    rolled = attacks.strikes.flatMap((strike) => damage.strikes[kinds.indexOf(strike)] ?? []);
  } else if (rolled.length === 1 && wanted > 1) rolled = spread(rolled.map((strike) => ({ ...strike, count: wanted })));
  const namedOnly = attacks.strikes.length === 1 ? attacks.strikes[0] : undefined;
  let strikes = rolled.map((strike, at) =>
    merged(attacks.strikes[at] ?? (wanted > 1 && rolled[0]?.damage === strike.damage ? namedOnly : undefined), strike),
  );
  strikes.push(...attacks.strikes.slice(strikes.length));
  if (strikes.length === 1 && !strikes[0]?.stated)
    strikes = spread(strikes.map((strike) => ({ ...strike, count: wanted || 1 })));
  if (strikes.length === 0 && wanted > 0)
    strikes = spread(others.splice(0, 1).map((strike) => ({ ...strike, count: wanted })));
  if (strikes.length > 0 && perRound !== null && strikes.length !== wanted && !strikes[0]?.stated) {
    warn("attacks", "mismatch", cells.damage ?? cells.attacks, strikes.length);
  }
  return { perRound, strikes, others };
}

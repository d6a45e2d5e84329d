import { actorOf } from "../../documents/creatures.ts";
import { nameOf } from "../../documents/game-view.ts";
import { conditionIcon } from "../../documents/statuses.ts";
import type { Part } from "../../rules/core/parts.ts";
import { conditionsOf, hasCondition } from "../../rules/model/statistics/conditions.ts";
import { isSinking } from "../../rules/resolve/damage/vitality.ts";
import { countOf } from "../../rules/resolve/turn/order-of-play.ts";
import { hasYetToDeclare, takesOwnRolls } from "../../rules/round/initiative-rolls.ts";
import { whyNoDeclaring } from "../../rules/round/intents.ts";
import { isAdventurer, type Fighter } from "../../rules/state/combatants.ts";
import type { Creature, World } from "../../rules/state/draft.ts";
import { END_OF_ROUND, type Fight, type Member } from "../../rules/state/fight.ts";
import { acquaintance, folded } from "../../rules/state/secrets.ts";
import { numberText, say } from "../format.ts";
import { sheetAsSeen } from "../sheets/identifying.ts";
import { canAttack, deed, mainDeeds, moreDeeds, readiedDeeds, type Deed } from "./actions.ts";
import { marksOf, type Mark } from "./badges.ts";
import { intentChoices, spellChoices, type DeclareButton } from "./declarations.ts";
import { wordingOf, working } from "./explain.ts";

export interface Row {
  id: string;
  who: string;
  name: string;
  img: string;
  side: string;
  color: number;
  count: number | null;
  acting: boolean;
  attacks: boolean;
  done: boolean;
  dead: boolean;
  bleeding: boolean;
  hidden: boolean;
  friendly: boolean;
  /** One of those that the GM rolls for and moves on together. */
  monster: boolean;
  owned: boolean;
  undecided: boolean;
  hp?: string;
  sum?: string;
  marks: Mark[];
  conditions: { img: string; name: string }[];
  declarations: DeclareButton[];
  /** It has intents to choose from, behind a button. */
  folded?: boolean;
  /** Where each rolls its own: the die that it has, if any. */
  own?: { die?: number };
  /** For the GM, in a fixed order: what moves it a place. */
  earlier?: Deed;
  later?: Deed;
  deeds: Deed[];
  /** Present for a row that has a menu; filled only while it is open. */
  menu?: { deeds: Deed[] };
  end?: Deed;
}

function sumText(world: World, fight: Fight, member: Member, known: boolean): string | undefined {
  // Of a stranger, only a weapon is named, since anyone can see it.
  const seen = (parts: Part[]): Part[] =>
    folded(world.table.sender, parts).map(({ label, value, name }) => ({
      label,
      value,
      name: known || label === "weapon" ? name : undefined,
    }));
  const [count, { roll }] = [countOf(fight, member), member];
  if (!count) return roll && working(roll.die, seen(roll.parts));
  if (count.value === END_OF_ROUND) return say("Tracker.endOfRoundSum");
  return wordingOf(world.options).sum({ ...count, parts: seen(count.parts) }, member, fight);
}

/** An unidentified item that raises the maximum is not given away by it. */
function hitPointsText({ id, sheet }: Creature): string {
  const actor = Object.values(sheet.effects).some(({ secret }) => secret) ? actorOf(id) : null;
  const seen = (actor && sheetAsSeen(actor)) ?? sheet;
  return `${numberText(sheet.hp.value)}/${seen.hp.max}`;
}

/** The GM declares for a side at one click, so each one's own intents wait behind a button. */
function declarationsOf(world: World, fighter: Fighter, menuOpen: boolean): Pick<Row, "declarations" | "folded"> {
  const intents = intentChoices(world, [fighter]);
  const folds = intents.length > 0 && world.table.sender.isGM && !menuOpen;
  return { declarations: [...(folds ? [] : intents), ...spellChoices(world, fighter)], folded: folds };
}

/** Null for a combatant that this user may not know of. */
export function rowOf(world: World, fight: Fight, fighter: Fighter, acting: boolean, menuOpen: boolean): Row | null {
  const { id, member, creature } = fighter;
  const { sender } = world.table;
  const standing = acquaintance(sender, creature);
  if (standing === "unseen") return null;
  const { sheet, img, hidden, friendly } = creature;
  const [known, owned] = [standing === "known", sender.owns(creature.id)];
  const declaring = !whyNoDeclaring(world, fight, member);
  const undecided = declaring && known && fight.phase !== "muster" && hasYetToDeclare(world, fighter);
  const marks = marksOf(world, fight, fighter, known, acting);
  if (undecided) marks.push({ icon: "circle-question", text: say("Mark.undecided"), tone: "warn" });

  return {
    id,
    who: creature.id,
    name: nameOf(creature),
    img,
    hidden,
    friendly,
    monster: !isAdventurer(fighter),
    owned,
    acting,
    undecided,
    marks,
    side: member.side,
    color: (fight.sides[member.side]?.order ?? 0) % 6,
    count: countOf(fight, member)?.value ?? null,
    attacks: acting && owned && canAttack(world, fighter),
    done: member.turn.done,
    dead: hasCondition(sheet, "dead"),
    bleeding: isSinking(creature),
    hp: known ? hitPointsText(creature) : undefined,
    sum: acting || !hasCondition(sheet, "dead") ? sumText(world, fight, member, known) : undefined,
    conditions: conditionsOf(sheet)
      .filter((each) => each !== "surprised")
      .map((each) => ({ img: conditionIcon(each), name: say(`Condition.${each}`) })),
    ...(declaring && owned ? declarationsOf(world, fighter, menuOpen) : { declarations: [] }),
    ...(takesOwnRolls(fight) && { own: { die: member.roll?.die } }),
    deeds: owned && fight.group ? [...(acting ? mainDeeds(world, fighter) : []), ...readiedDeeds(fighter)] : [],
    ...(acting &&
      owned && {
        menu: { deeds: menuOpen ? moreDeeds(world, fighter) : [] },
        end: deed(say("Tracker.endTurn"), { command: "endTurn", who: creature.id }),
      }),
  };
}

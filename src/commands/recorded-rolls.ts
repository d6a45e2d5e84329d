import { play, type Outcome } from "../rules/commands/play.ts";
import { questionOf, type Given } from "../rules/commands/replay.ts";
import type { Request } from "../rules/commands/requests.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import type { DiceNeeded } from "../rules/core/roll.ts";
import type { Table } from "../rules/state/game-view.ts";
import { askModules } from "./hooks.ts";

/** All that chance and modules decided, in a form that crosses to the GM. */
export interface Luck {
  /** Foundry's rolls as JSON. They ride on the card, where dice modules find them. */
  rolls: string[];
  consents: Given[];
}

function formulaFor({ count, faces, keep }: DiceNeeded): string {
  return `${count}d${faces}${keep ? (keep === "high" ? "kh" : "kl") : ""}`;
}

function read({ dice: [die] }: Pick<Roll, "dice">): Given {
  const answer = die?.results.map(({ result }) => result) ?? [];
  return { question: `${answer.length}d${die?.faces ?? 0}`, answer };
}

/** The faces are read from the rolls themselves, so the dice that are shown are the dice that count. */
export function givenBy({ rolls, consents }: Luck): Given[] {
  return [
    ...rolls.map((json) => read(Roll.fromJSON(json))),
    ...consents.filter(({ answer }) => typeof answer === "boolean"),
  ];
}

/** Plays a request on this client, rolling each die as the rules ask for it. */
export async function rehearse(
  table: Table,
  request: Request,
  blind: boolean,
): Promise<{ luck: Luck; outcome: Outcome | Refusal }> {
  const luck: Luck = { rolls: [], consents: [] };
  const procedure = play(table, request);
  let step = procedure.next();
  while (!step.done) {
    const need = step.value;
    if (need.need === "dice") {
      const roll = await new Roll(formulaFor(need)).evaluate({ allowInteractive: !blind });
      luck.rolls.push(JSON.stringify(roll));
      step = procedure.next(read(roll).answer);
    } else {
      const answer = askModules(need);
      luck.consents.push({ question: questionOf(need), answer });
      step = procedure.next(answer);
    }
  }
  return { luck, outcome: step.value };
}

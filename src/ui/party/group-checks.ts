import { perform } from "../../commands/perform.ts";
import { showRefusal } from "../../commands/result.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { ABILITIES } from "../../rules/model/schema/abilities.ts";
import type { Check } from "../../rules/model/schema/checks.ts";
import { SAVES } from "../../rules/model/schema/saves.ts";
import { openSheet } from "../common/core-sheet.ts";
import { checkName, say } from "../common/format.ts";
import { askPartyDialog } from "../dialogs/checks.ts";
import { marchingOrderIn, theLiving, type PartyAction } from "../party-members/action.ts";

/** Who rolls, and who sees. */
const MANNERS = {
  ask: { command: "askForCheck", blind: false },
  askBlind: { command: "askForCheck", blind: true },
  roll: { command: "check", blind: false },
  secret: { command: "check", blind: true },
} as const;
type Manner = keyof typeof MANNERS;

let manner: Manner = "ask";

function button(check: Check, short?: string): object {
  return { check: JSON.stringify(check), label: short ?? checkName(check), tip: short && checkName(check) };
}

export function groupChecksView(): object {
  return {
    manners: Object.keys(MANNERS).map((id) => ({
      id,
      label: say(`Party.Manner.${id}.label`),
      hint: say(`Party.Manner.${id}.hint`),
      chosen: id === manner,
    })),
    groups: Object.entries({
      saves: SAVES.map((save) => button({ kind: "save", save }, say(`SaveShort.${save}`))),
      abilities: ABILITIES.map((ability) => button({ kind: "ability", ability }, say(`AbilityShort.${ability}`))),
      skills: (["detectNoise", "moveSilently", "findTraps"] as const).map((skill) => button({ kind: "skill", skill })),
    }).map(([id, buttons]) => ({ label: say(`Party.Checks.${id}`), buttons })),
  };
}

export const GROUP_CHECK_ACTIONS: Record<string, PartyAction> = {
  chooseManner: (party, _event, { dataset }) => {
    manner = dataset.value as Manner;
    return openSheet(party);
  },
  groupCheck: async (party, _event, { dataset }) => {
    const [who, check] = [theLiving(party), JSON.parse(dataset.value ?? "null") as Check];
    return who.length > 0 ? perform({ ...MANNERS[manner], who, check }) : showRefusal(refusal("nobodyAsked"));
  },
  otherCheck: (party) => askPartyDialog(marchingOrderIn(party).flatMap(({ actor, dead }) => (dead ? [] : actor))),
};

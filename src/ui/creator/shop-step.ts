import { build, lotPrice, moneyLeft } from "../../rules/campaign/creation/build.ts";
import { wares } from "../../rules/campaign/creation/catalog.ts";
import { crawlingKit, startingKit, withLots } from "../../rules/campaign/creation/kit.ts";
import { sum } from "../../rules/core/numbers.ts";
import { familyOf, mayWear, mayWield, slotsIn } from "../../rules/model/character/proficiencies.ts";
import type { Character } from "../../rules/model/schema/actor.ts";
import type { Possession } from "../../rules/model/schema/items.ts";
import type { Choices } from "../character/chooser.ts";
import { burdenText, moneyText } from "../common/character-text.ts";
import { say } from "../common/format.ts";
import { Step } from "./step.ts";

const SHELVES = ["weapon", "ammunition", "armor", "gear"] as const;
const MOST_LOTS = 99;

function isKnown(character: Character, ware: Possession): boolean {
  return ware.type === "weapon" && slotsIn(character, familyOf(ware)) > 0;
}

function isSuited(character: Character, ware: Possession): boolean {
  return ware.type === "weapon"
    ? mayWield(character, familyOf(ware))
    : ware.type !== "armor" || mayWear(character, ware);
}

function remark(character: Character, ware: Possession): string {
  if (isKnown(character, ware)) return say("Training.proficient");
  if (!isSuited(character, ware)) return say("Creation.unsuited");
  if (ware.type === "weapon") return ware.damage.medium;
  return ware.type === "armor" ? say("Sheet.armorBonus", { bonus: `+${ware.bonus}` }) : "";
}

export class ShopStep extends Step {
  #shelf: string = SHELVES[0];

  choices(): Choices {
    const { draft } = this;
    const add = (id: string, lots: number): number =>
      (draft.purchases[id] = Math.min(Math.max((draft.purchases[id] ?? 0) + lots, 0), MOST_LOTS));
    return {
      shelf: (shelf) => (this.#shelf = shelf),
      buy: (id) => add(id, 1),
      sell: (id) => add(id, -1),
      kit: () => (draft.purchases = startingKit(draft, this.creationContext)),
      crawlingKit: () =>
        (draft.purchases = withLots(draft.purchases, crawlingKit(draft, this.creationContext.catalog))),
      empty: () => (draft.purchases = {}),
    };
  }

  view(): object {
    const { draft, creationContext } = this;
    const [character, left] = [build(draft, creationContext), moneyLeft(draft, creationContext.catalog)];
    const row = (ware: Possession): object => ({
      id: ware.id,
      name: ware.quantity > 1 ? `${ware.name} ×${ware.quantity}` : ware.name,
      img: ware.img,
      note: remark(character, ware),
      weight: burdenText(ware, character.options),
      price: moneyText(lotPrice(ware)),
      lots: draft.purchases[ware.id] ?? 0,
      closed: lotPrice(ware) > left && !draft.waived,
    });
    const fitness = (ware: Possession): number => Number(isSuited(character, ware)) + Number(isKnown(character, ware));
    const stock = wares(creationContext.catalog).filter(({ type }) => type === this.#shelf);
    const kitPrice = sum(crawlingKit(draft, creationContext.catalog).map(lotPrice));
    return {
      crawlingKit: kitPrice > 0 && {
        label: say("Creation.crawlingKit", { money: moneyText(kitPrice) }),
        closed: kitPrice > left && !draft.waived,
      },
      left: say("Creation.moneyLeft", { money: moneyText(left) }),
      shelves: SHELVES.map((id) => ({ id, label: say(`Sheet.Group.${id}`), chosen: id === this.#shelf })),
      wares: stock.sort((a, b) => fitness(b) - fitness(a)).map(row),
    };
  }
}

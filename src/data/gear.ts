import { OPTION_CHOICES } from "../rules/core/options.ts";
import { CARRIES, SUBSTANCES } from "../rules/model/schema/items.ts";
import { SUPPLIES } from "../rules/model/schema/supplies.ts";
import { amount, choice, flag, integer, optionalNumber, schemaVersion, text } from "./fields.ts";

const { fields } = foundry.data;

export function described() {
  return { schemaVersion: schemaVersion(), description: text() };
}

export function gear() {
  return {
    ...described(),
    carry: choice("Carry", CARRIES, "carried"),
    quantity: integer(1, 0, 9999),
    weight: amount(),
    gearSlots: optionalNumber(0),
    perSlot: optionalNumber(1),
    /** Copper pieces, for one. */
    cost: amount(),
    container: text(),
    trueName: text(),
    trueImg: text(),
    substance: choice("Substance", ["", ...SUBSTANCES]),
  };
}

export function supplies() {
  return {
    light: new fields.SchemaField({
      radius: integer(0, 0),
      minutes: integer(0, 0, 9999),
      burnsOil: flag(),
    }),
    flame: new fields.SchemaField({
      effect: text(),
      bearer: text(),
      left: amount(),
      since: new fields.NumberField({ required: true, nullable: false, initial: 0 }),
      clock: choice("Light.Clock", OPTION_CHOICES.light),
      warned: flag(),
    }),
    supply: new fields.SchemaField({ kind: choice("Supply", SUPPLIES), days: integer(0, 0) }),
  };
}

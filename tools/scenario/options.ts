import {
  HOUSE_RULES,
  OPTION_CHOICES,
  OPTION_FLAGS,
  OPTION_NUMBERS,
  type RuleOptions,
} from "../../src/rules/core/options.ts";
import { clashesIn, PRESETS, type Preset } from "../../src/rules/core/presets.ts";
import { Problem } from "../errors.ts";
import { flag, mapping, oneOf, whole, type Reader } from "../shape.ts";

export type OptionChanges = Partial<RuleOptions>;

const READERS = new Map<string, Reader<unknown>>([
  ...Object.entries(OPTION_CHOICES).map(([key, choices]) => [key, oneOf([...choices], "choice")] as const),
  ...OPTION_FLAGS.map((key) => [key, flag] as const),
  ...Object.entries(OPTION_NUMBERS).map(([key, { min, max }]) => [key, whole(min, max)] as const),
]);

export const readPreset = oneOf(Object.keys(PRESETS) as Preset[], "preset");

export function readOptions(value: unknown, where: string): OptionChanges {
  const option = oneOf([...READERS.keys()], "option");
  const chosen = Object.entries(mapping(value, where));
  return Object.fromEntries(
    chosen.map(([key, choice]) => [key, READERS.get(option(key, where))?.(choice, `${where}, ${key}`)]),
  );
}

/** A preset with some options changed. Null where neither is named, and the world's own rules stand. */
export function rulesFrom(
  { preset, options }: { preset?: Preset; options?: OptionChanges },
  where: string,
): OptionChanges | null {
  if (!preset && !options) return null;
  const rules = { ...PRESETS[preset ?? "house"], ...options };
  const [clash] = clashesIn({ ...HOUSE_RULES, ...rules });
  if (clash) throw new Problem(`${where}: these choices of ${clash.options.join(" and ")} cannot be played together`);
  return rules;
}

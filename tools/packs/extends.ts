/** `extends: pack/Name`: an entry, or a part of one, that states only how it differs from another. */
import { isData, type Data } from "../../src/rules/core/changes.ts";
import { Problem } from "../errors.ts";
import { parse, show, text } from "../schemas.ts";
import { overlay } from "./system-data.ts";

/** The entry at `pack/Name`, as it is written. */
export type Finder = (link: string) => Data | undefined;

/** These say what an entry is in its pack, and so are never handed down. */
const OWN_KEYS = ["id", "abstract"];

export function withInherited(entry: Data, where: string, find: Finder): Data {
  function inherited(link: string, keys: string[], chain: string[]): Data {
    const source = find(link);
    if (!source) throw new Problem(`${where}: dangling extends ${show(link)} (expected pack/Name, as it is written)`);
    const followed = [...chain, link];
    if (chain.includes(link)) throw new Problem(`${where}: extends goes round in a circle (${followed.join(" → ")})`);
    const whole = Object.entries(resolve(source, [], followed)).filter(([key]) => !OWN_KEYS.includes(key));
    const part = keys.reduce<unknown>((data, key) => (isData(data) ? data[key] : undefined), Object.fromEntries(whole));
    if (!isData(part)) throw new Problem(`${where}: ${show(link)} has no ${keys.join(".")} to extend`);
    return part;
  }

  function resolve({ extends: link, ...written }: Data, keys: string[], chain: string[]): Data {
    const properties = Object.entries(written).map(([key, value]): [string, unknown] => {
      if (isData(value)) return [key, resolve(value, [...keys, key], chain)];
      if (key !== "items" || !Array.isArray(value)) return [key, value];
      // A held item is an entry in its own right, so its keys count from the top again.
      return [key, value.map((item: unknown) => (isData(item) ? resolve(item, [], chain) : item))];
    });
    const own = Object.fromEntries(properties);
    return link === undefined ? own : overlay(inherited(parse(text, link, `${where}, extends`), keys, chain), own);
  }

  return resolve(entry, [], []);
}

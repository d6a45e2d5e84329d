// types: client/applications/handlebars.d.mts. The comparisons are those that ds, crucible and dcc use unregistered.
import Handlebars from "handlebars";
import { type Data, localize, world } from "../foundry.ts";

/** Handlebars passes its own options after a helper's arguments. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function localizeHelper(key: unknown, { hash }: { hash: Data }): string {
  if (typeof key !== "string" && !(key instanceof Handlebars.SafeString)) {
    throw new Error(`localize needs a key, and was given ${String(key)}.`);
  }
  return Object.keys(hash).length > 0 ? world().game.i18n.format(key.toString(), hash) : localize(key.toString());
}

export const CORE_HELPERS = {
  localize: localizeHelper,
  checked: (value: unknown): string => (value ? "checked" : ""),
  disabled: (value: unknown): string => (value ? "disabled" : ""),
  concat: (...args: unknown[]): Handlebars.SafeString => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
  eq: (a: unknown, b: unknown): boolean => a === b,
  ne: (a: unknown, b: unknown): boolean => a !== b,
  lt: (a: number, b: number): boolean => a < b,
  gt: (a: number, b: number): boolean => a > b,
  gte: (a: number, b: number): boolean => a >= b,
  not: (value: unknown): boolean => !value,
  and: (...args: unknown[]): boolean => operands(args).every(Boolean),
  or: (...args: unknown[]): boolean => operands(args).some(Boolean),
} satisfies Record<string, Handlebars.HelperDelegate>;

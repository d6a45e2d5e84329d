import { BY_METHODS } from "../../campaign/creation/creation-methods.ts";
import type { RuleOptions } from "../../core/options.ts";
import { IN_ORDER } from "./in-order.ts";
import type { Creation } from "./procedure.ts";

const PROCEDURES: Record<RuleOptions["creation"], Creation> = { methods: BY_METHODS, inOrder: IN_ORDER };

export function creationOf({ creation }: Pick<RuleOptions, "creation">): Creation {
  return PROCEDURES[creation];
}

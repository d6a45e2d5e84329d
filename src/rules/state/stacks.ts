import { copy, equal, holderOf, put, type Change } from "../core/changes.ts";
import { refusal } from "../core/refusal.ts";
import type { Holder } from "../model/inventory/containers.ts";
import type { Draft } from "./draft.ts";

// Undo gives a quantity back by its difference. That is right only while the stack is of the same thing: a whole pack of
// rations must not be counted as one more of the pack that has been opened since.

/** What can be used up in one thing of a stack. */
const CONTENTS = ["supply.days", "flame.left", "charges"];

function contentsOf(item: unknown): Record<string, number> {
  const amounts = CONTENTS.flatMap((key) => {
    const path = key.split(".");
    const value = holderOf(item, path)?.[path.at(-1) ?? ""];
    return typeof value === "number" ? [[key, value] as const] : [];
  });
  return Object.fromEntries(amounts);
}

/** Notes beside each change of a quantity what one of the stack then held. */
export function withStacks(holder: Holder | null, changes: Change[]): Change[] {
  return changes.map((change) => {
    const [collection, id = "", field] = change.path;
    const each = collection === "items" && field === "quantity" ? contentsOf(holder?.items[id]) : {};
    return Object.keys(each).length > 0 ? { ...change, each } : change;
  });
}

export function isBegunSince(holder: Holder | null, { path: [, id = ""], each }: Change): boolean {
  const item = holder?.items[id];
  return item !== undefined && !equal(contentsOf(item), each);
}

/** What is given back becomes a stack of its own. What was added and has been begun cannot be taken away. */
export function restack(
  draft: Draft,
  holder: Holder | null,
  { path: [, begun = ""], before, after, each = {} }: Change,
): void {
  const [item, quantity] = [holder?.items[begun], Number(before) - Number(after)];
  if (!holder || !item || !("quantity" in item)) return;
  if (quantity < 0) {
    draft.enforce(refusal("passedOn"));
    item.quantity = Math.max(item.quantity + quantity, 0);
    return;
  }
  const whole = { ...copy(item), id: draft.newId(), quantity, carry: "carried" as const };
  if (whole.type === "gear") Object.assign(whole.flame, { effect: "", bearer: "", since: 0, warned: false });
  for (const [key, value] of Object.entries(each)) {
    const path = key.split(".");
    const contents = holderOf(whole, path);
    if (contents) put(contents, path.at(-1) ?? "", value);
  }
  holder.items[whole.id] = whole;
}

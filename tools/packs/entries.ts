import { createHash } from "node:crypto";
import * as shape from "../shape.ts";
import { picture } from "./pictures.ts";

const { optional, orElse, text } = shape;

const id = shape.accept(
  "16 letters or digits",
  (value): value is string => typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value),
);

const common = { id: optional(id), img: optional(picture), system: orElse(shape.mapping, {}) };

/** An item written out in full. */
const ownItem = shape.record({ name: text, type: text, ...common });
/** A copy of the entry at `pack/Name`, with changes. */
const linkedItem = shape.record({ link: text, name: optional(text), ...common });

export type OwnItem = ReturnType<typeof ownItem>;
export type HeldItem = OwnItem | ReturnType<typeof linkedItem>;

const heldItem: shape.Reader<HeldItem> = (value, where) =>
  shape.isData(value) && "link" in value ? linkedItem(value, where) : ownItem(value, where);

/** What every entry of a pack has. */
export const entryFields = { name: text, id: optional(id), folder: optional(text) };
const packed = { ...entryFields, type: text, ...common };
export const itemEntry = shape.record(packed);
const disposition = shape.oneOf(["hostile", "neutral", "friendly"] as const, "disposition");
export const actorEntry = shape.record({
  ...packed,
  squares: optional(shape.whole(1, 20)),
  infravision: orElse(shape.whole(0, 1000), 0),
  disposition: orElse(disposition, "hostile"),
  items: orElse(shape.list(heldItem), []),
});

/** A copy of the actor at `pack/Name`, with changes and further items. */
export const linkedActorEntry = shape.record({
  link: text,
  name: optional(text),
  ...common,
  disposition: optional(disposition),
  /** Its token is linked to it, as a character's is. */
  unique: orElse(shape.flag, false),
  items: orElse(shape.list(heldItem), []),
});

export type ActorEntry = ReturnType<typeof actorEntry>;

/** Worlds link to entries by id, so this derivation must never change. */
export function idFor(...names: string[]): string {
  return createHash("sha256").update(names.join("\n").toLowerCase()).digest("hex").slice(0, 16);
}

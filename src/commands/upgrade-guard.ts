import { setting } from "../data/settings.ts";
import { formatsIn } from "../data/upgrading.ts";
import { actorOf, tokenOf } from "../documents/creatures.ts";
import { refusal, type Refusal } from "../rules/core/refusal.ts";
import { FORMAT } from "../rules/core/upgrade.ts";
import type { Report } from "../rules/state/report.ts";
import { showRefusal } from "./result.ts";

// An edit is merged into what is stored. Merged into another format it would be misread, or converted a second time.

export interface Stored {
  uuid: string;
  name?: string | null;
  pack?: string | null;
  _source: object;
}

/** Why nothing of ours may be written to this world. */
export function whyWorldIsClosed(): Refusal | null {
  const { format } = setting("upgrade");
  return format === FORMAT ? null : refusal(format > FORMAT ? "newerWorld" : "awaitsUpgrade");
}

function whyForeign(data: object, name: string): Refusal | null {
  const formats = formatsIn(data);
  if (formats.some((format) => format > FORMAT)) return refusal("newerDocument", { name });
  return formats.some((format) => format < FORMAT) ? refusal("notUpgraded", { name }) : null;
}

function whyClosed({ uuid, name, pack, _source }: Stored): Refusal | null {
  const isLeft = setting("upgrade").left.some(({ id }) => id === uuid || id === pack);
  return whyForeign(_source, name ?? uuid) ?? (isLeft ? refusal("notUpgraded", { name: name ?? uuid }) : null);
}

/** A command may neither change such a document nor roll by its figures. */
export function whyOutOfReach({ faces, changes }: Report, combat: Combat.Implementation | null): Refusal | null {
  for (const id of new Set([...faces, ...changes].map((each) => each.id))) {
    const token = tokenOf(id) ?? actorOf(id)?.token;
    for (const document of [token, token?.baseActor, actorOf(id)]) {
      const why = document && whyClosed(document);
      if (why) return why;
    }
  }
  return combat && whyClosed(combat);
}

function allows(why: Refusal | null): boolean {
  if (why) showRefusal(why);
  return !why;
}

function mayCreate({ _source, name, uuid }: Stored): boolean {
  // A new document is whole, so it is safe in a world that awaits its upgrade.
  return allows(setting("upgrade").format > FORMAT ? whyWorldIsClosed() : whyForeign(_source, name ?? uuid));
}

function mayUpdate(document: Stored, changes: object): boolean {
  if (!["system", "delta", "items", "effects"].some((key) => key in changes)) return true;
  const { token } = document as Partial<Actor.Implementation>;
  const why = whyWorldIsClosed() ?? whyClosed(document) ?? (token ? whyClosed(token) : null);
  // Foundry's Import Data is an update.
  return allows(why ?? whyForeign(changes, document.name ?? document.uuid));
}

/** Deleting stays possible, so that a GM can be rid of what cannot be read. */
export function guardFormats(): void {
  for (const name of ["Actor", "Item", "ActiveEffect", "Combat", "Token", "Scene"] as const) {
    Hooks.on(`preCreate${name}`, mayCreate);
    Hooks.on(`preUpdate${name}`, mayUpdate);
  }
}

import type { Report } from "../../src/rules/play/card.ts";
import type { Batch, Source } from "../host/server/protocol.ts";
import { Breach } from "./breach.ts";
import type { Counts } from "./counts.ts";

/** Follows all that the server accepts, so it also knows the cards that have since been deleted. */
export class Ledger {
  /** By the actor's UUID: what the cards say that it has. */
  readonly hitPoints = new Map<string, number>();
  readonly #requests = new Set<string>();
  readonly #cards = new Set<string>();
  readonly #revisions = new Map<string, number>();

  constructor(readonly counts: Counts) {}

  enter(batches: Batch[]): void {
    for (const { action, documentName, entries } of batches.flatMap(({ operations }) => operations)) {
      for (const entry of entries) {
        if (documentName === "Combat" && action === "update") this.#enterRevision(entry);
        if (documentName === "ChatMessage" && action === "create") this.#enterCard(entry);
        if (documentName === "ChatMessage" && action === "delete") this.#cards.delete(entry._id);
      }
    }
  }

  /** `sheets` are a client's, by UUID. */
  reconcile(sheets: Record<string, { hp: { value: number } }>): void {
    for (const [uuid, { hp }] of Object.entries(sheets)) {
      const expected = this.hitPoints.get(uuid);
      if (hp.value !== expected)
        throw new Breach("doubled change", `${uuid} has ${hp.value} hit points, but ${expected} by the cards`);
    }
  }

  #enterRevision({ _id, system }: Source): void {
    const { revision } = (system ?? {}) as { revision?: number };
    if (revision === undefined) return;
    if (revision === this.#revisions.get(_id))
      throw new Breach("doubled change", `two commands were played on the same state of the fight (${revision})`);
    this.#revisions.set(_id, revision);
  }

  #enterCard({ _id, system }: Source): void {
    const { request, report } = system as { request: string; report: string };
    const { command, title, changes } = JSON.parse(report) as Report;
    if (this.#requests.has(request)) throw new Breach("doubled change", `one ${command} request left two cards`);
    if (this.#cards.has(_id)) throw new Breach("doubled change", `a ${command} card replaced the card ${_id}`);
    this.#requests.add(request);
    this.#cards.add(_id);
    this.counts.add("Commands committed", command);
    if (title.key === "opportunity" || title.key === "freeAttack") this.counts.add("Play", "opportunity attacks");
    for (const { subject, id, path, before, after } of changes) {
      if (subject === "fight" && path[0] === "elapsed" && Number(after) > Number(before))
        this.counts.add("Play", "rounds ended");
      if (subject !== "sheet" || path.join(".") !== "hp.value") continue;
      const expected = this.hitPoints.get(id);
      if (before !== expected)
        throw new Breach("doubled change", `${command} found ${id} at ${String(before)}, but ${expected} by the cards`);
      this.hitPoints.set(id, Number(after));
      this.counts.add("Play", "changes of hit points");
    }
  }
}

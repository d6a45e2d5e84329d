import { busyWith } from "../../commands/busy.ts";
import type { Card, NoteLine, Offer } from "../../rules/state/report.ts";

/** `line` is the index of the line that made the offer, for the command that settles it. */
type Handler = (offer: Offer, from: { card: Card; line: number; event: MouseEvent }) => Promise<unknown>;

/** For an offer that no command settles, since what it leads to can also be done elsewhere. */
type Stands = (offer: Offer, line: NoteLine) => boolean;

const kinds = new Map<string, { handler: Handler; stands?: Stands }>();

export function registerOffer(name: string, handler: Handler, stands?: Stands): void {
  kinds.set(name, { handler, stands });
}

export function offerStands(offer: Offer, line: NoteLine): boolean {
  return kinds.get(offer.name)?.stands?.(offer, line) ?? true;
}

export async function takeOffer(card: Card, line: number, choice: number, event: MouseEvent): Promise<void> {
  const from = card.report.lines[line];
  const offer = from?.kind === "note" ? from.offers?.[choice] : undefined;
  const work = offer && kinds.get(offer.name)?.handler(offer, { card, line, event });
  if (work) await busyWith(work);
}

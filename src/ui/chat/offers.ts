import type { Card, Offer } from "../../rules/play/card.ts";

/** `line` is the index of the line that made the offer, for the command that settles it. */
export type OfferHandler = (offer: Offer, from: { card: Card; line: number; event: MouseEvent }) => Promise<unknown>;

const handlers = new Map<string, OfferHandler>();

export function registerOffer(name: string, handler: OfferHandler): void {
  handlers.set(name, handler);
}

export async function takeOffer(card: Card, line: number, choice: number, event: MouseEvent): Promise<void> {
  const from = card.report.lines[line];
  const offer = from?.kind === "note" ? from.offers?.[choice] : undefined;
  if (offer) await handlers.get(offer.name)?.(offer, { card, line, event });
}

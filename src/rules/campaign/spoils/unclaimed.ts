import * as v from "valibot";
import { refuse } from "../../core/refusal.ts";
import { fields, listOf, text } from "../../core/schemas.ts";
import type { Party } from "../../model/schema/party.ts";
import { paidIn, type Reward } from "../../model/schema/rewards.ts";
import type { Draft } from "../../state/draft.ts";
import { takeOffer } from "../../state/offers.ts";
import { partyOf } from "../../state/party.ts";
import type { Offer } from "../../state/report.ts";
import { foesText, isOvercome } from "./foes.ts";
import { Foe, readSpoils, readSpoilsOnCard, writeSpoils, type Spoils } from "./records.ts";

// What a fight has earned waits on the party, under the id of the fight's last card, until it is claimed.

/** Each is a record of its own, so that either can be claimed or undone alone. */
export const CLAIMS = ["award", "loot"] as const;
export type Claim = (typeof CLAIMS)[number];

const claimKey = (offer: string, claim: Claim): string => `${offer}-${claim}`;

interface Unclaimed {
  offer: string;
  claims: Claim[];
  /** Null if none of its records can be read. */
  spoils: Spoils | null;
}

const offerOf = (key: string): string => key.replace(/-(award|loot)$/, "");

/** Oldest first. */
export function unclaimedBy({ spoils: stored }: Party): Unclaimed[] {
  return [...new Set(Object.keys(stored).map(offerOf))].map((offer) => {
    const claims = CLAIMS.filter((claim) => claimKey(offer, claim) in stored);
    const records = claims.map((claim) => readSpoils(stored[claimKey(offer, claim)]));
    return { offer, claims, spoils: records.find((record) => record !== null) ?? null };
  });
}

const allParties = (draft: Draft): Party[] => draft.gameView.parties().flatMap((id) => draft.party(id) ?? []);

export function partyOwed(draft: Draft, offer: string, claim: Claim): Party | undefined {
  return allParties(draft).find(({ spoils }) => claimKey(offer, claim) in spoils);
}

/** With what each foe has paid since, or is about to pay for an earlier fight, marked as paid. */
function lessEarlierFights(draft: Draft, foes: Foe[]): Foe[] {
  const waiting = (claim: Claim): Foe[] =>
    allParties(draft)
      .flatMap(({ spoils }) => Object.entries(spoils))
      .flatMap(([key, stored]) => (key.endsWith(claim) ? (readSpoils(stored)?.foes ?? []) : []));
  const counted = new Set(waiting("award").flatMap((foe) => (isOvercome(foe) ? foe.actor : [])));
  const fallen = new Set(waiting("loot").flatMap(({ fate, actor }) => (fate === "defeated" ? actor : [])));
  return foes.map((foe) => {
    const searched = fallen.has(foe.actor);
    const paid = paidIn(foe.paid, { experience: counted.has(foe.actor), treasure: searched, gear: searched });
    return { ...foe, paid, gear: paid.gear ? [] : foe.gear };
  });
}

const YIELDS: Record<Claim, (foe: Foe) => boolean> = {
  award: ({ paid }) => !paid.experience,
  loot: ({ paid, treasure, coins, gear, fate }) =>
    (!paid.treasure && (treasure !== "" || coins !== undefined)) || (fate === "defeated" && gear.length > 0),
};

/** Those who were overcome, and have something left to give. */
export function yielding(foes: Foe[], claims: readonly Claim[] = CLAIMS): Foe[] {
  return foes.filter((foe) => foe.fate !== "standing" && claims.some((claim) => YIELDS[claim](foe)));
}

export const OfferSpoilsRequest = fields({ party: text, foes: listOf(Foe), fought: listOf(text) });
export type OfferSpoilsRequest = v.InferOutput<typeof OfferSpoilsRequest>;

export function offerSpoils(draft: Draft, request: OfferSpoilsRequest): void {
  const [party, offer] = [partyOf(draft, request.party), draft.gameView.cardId];
  const foes = lessEarlierFights(draft, request.foes);
  const button = (claim: Claim, listed: Foe[]): { offers?: Offer[] } => {
    if (yielding(foes, [claim]).length === 0) return {};
    party.spoils[claimKey(offer, claim)] = writeSpoils({ foes: listed, fought: request.fought });
    return { offers: [{ name: claim, data: { offer } }] };
  };
  if (yielding(foes).length === 0) return;
  draft.title = { key: "spoils" };
  const bare = foes.map((foe) => ({ ...foe, gear: [] }));
  draft.note("overcome", { gmOnly: true, data: { list: foesText(yielding(foes)) }, ...button("award", bare) });
  const loot = button("loot", foes);
  if (loot.offers) draft.note("leftBehind", { gmOnly: true, ...loot });
}

function onCard(draft: Draft, offer: string): Spoils {
  const report = draft.gameView.card(offer)?.report;
  const [line] = report?.command === "offerSpoils" ? report.lines : refuse("noCard");
  const data = line?.kind === "note" ? line.offers?.[0]?.data : undefined;
  if (data?.records === undefined) refuse("spoilsTaken");
  return readSpoilsOnCard(data) ?? refuse("badSpoils", { id: offer });
}

/** What waits to be claimed, with each foe marked for what it has paid by now. */
export function offered(draft: Draft, offer: string, claim: Claim): Spoils {
  const party = partyOwed(draft, offer, claim);
  const { foes, fought } = party
    ? (readSpoils(party.spoils[claimKey(offer, claim)]) ?? refuse("badSpoils", { id: offer }))
    : onCard(draft, offer);
  return { foes: foes.map((foe) => ({ ...foe, paid: paidIn(foe.paid, draft.actorData(foe.actor)?.paid) })), fought };
}

/** It can be claimed once, until the card that claimed it is undone. */
export function claimSpoils(draft: Draft, offer: string, claim: Claim): Spoils {
  const [spoils, party] = [offered(draft, offer, claim), partyOwed(draft, offer, claim)];
  if (party) Reflect.deleteProperty(party.spoils, claimKey(offer, claim));
  else takeOffer(draft, { card: offer, line: CLAIMS.indexOf(claim) }, "spoilsTaken");
  return spoils;
}

/** The mark is on the creature, so it follows a routed foe to another scene. */
export function markPaid(draft: Draft, foes: Foe[], reward: Reward): void {
  for (const actorData of foes.flatMap(({ actor }) => draft.actorData(actor) ?? []))
    actorData.paid = paidIn(actorData.paid, { [reward]: true });
}

/** `offer` is the id of the card that a fight's end left. */
export const DismissSpoilsRequest = fields({ party: text, offer: text });
export type DismissSpoilsRequest = v.InferOutput<typeof DismissSpoilsRequest>;

export function dismissSpoils(draft: Draft, { offer, ...request }: DismissSpoilsRequest): void {
  const party = partyOf(draft, request.party);
  const { spoils } = unclaimedBy(party).find((each) => each.offer === offer) ?? refuse("spoilsTaken");
  for (const key of Object.keys(party.spoils)) if (offerOf(key) === offer) Reflect.deleteProperty(party.spoils, key);
  draft.title = { key: "spoils" };
  draft.note("spoilsDismissed", { gmOnly: true, data: { list: spoils ? foesText(yielding(spoils.foes)) : offer } });
}

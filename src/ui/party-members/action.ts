import { actorOf, creatureOf } from "../../documents/creatures.ts";
import { marchingOrderOf, type MarchingMember } from "./members.ts";

export type PartyAction = (party: Actor.Implementation, event: PointerEvent, target: HTMLElement) => Promise<unknown>;

/** Dragging selected text starts from a node that has no `closest`. */
export function rowOf(target: EventTarget | null): string | undefined {
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>("[data-member]")?.dataset.member;
}

/** An action on the member whose row the control is in. */
export function onMember(
  act: (party: Actor.Implementation, member: Actor.Implementation, event: Event, value: string) => Promise<unknown>,
): PartyAction {
  return async (party, event, target) => {
    const member = actorOf(rowOf(target) ?? "");
    return member && act(party, member, event, target.dataset.value ?? "");
  };
}

export function marchingOrderIn(actor: Actor.Implementation): MarchingMember[] {
  const party = actor.toParty();
  return party ? marchingOrderOf(party) : [];
}

export function theLiving(party: Actor.Implementation): string[] {
  return marchingOrderIn(party).flatMap(({ actor, dead }) => (dead ? [] : creatureOf(actor)));
}

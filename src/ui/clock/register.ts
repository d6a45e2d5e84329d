import type { RestRequest } from "../../rules/campaign/time/rest.ts";
import { registerOffer } from "../chat/offers.ts";
import { run } from "../controls/controls.ts";

export function registerClock(): void {
  for (const [name, fought] of Object.entries({ resumeRest: false, resumeAfterFight: true })) {
    registerOffer(name, ({ data }, { card, event }) => {
      const remainder = JSON.parse(String(data?.request)) as RestRequest;
      return run(event, { ...remainder, command: "rest", card: card.id, ...(fought && { disturbed: true }) });
    });
  }
}

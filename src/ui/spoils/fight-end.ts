import { busyWith } from "../../commands/busy.ts";
import { turnDown } from "../../commands/result.ts";
import { settle } from "../../commands/settle.ts";
import { whyWorldIsClosed } from "../../commands/upgrade-guard.ts";
import { SYSTEM_ID } from "../../data/settings.ts";
import { glance } from "../../documents/table.ts";
import { isMagical } from "../../rules/character/unidentified.ts";
import type { Possession } from "../../rules/creature/items.ts";
import { reckon } from "../../rules/spoils/foes.ts";
import type { Foe, SpoilsRequests } from "../../rules/spoils/requests.ts";
import { fromStored, toStored } from "../../rules/upgrade/upgrade.ts";
import { disguised } from "../sheets/identifying.ts";

const DEPARTED = `flags.${SYSTEM_ID}.departed`;

const asLooted = (item: Possession): Possession => (isMagical(item) ? disguised(item) : item);

function reckoning(combat: Combat.Implementation): SpoilsRequests["offerSpoils"] {
  const { foes, fought } = reckon(glance(combat));
  return { foes: foes.map((foe) => ({ ...foe, gear: foe.gear.map(asLooted) })), fought };
}

/** GMs clear the dead off the map as they go, so the Combat keeps a record of each foe that leaves it. */
function remember(combat: Combat.Implementation | null, token: TokenDocument | null): void {
  if (!game.user.isGM || !token?.id || !combat?.hasBegun) return;
  const foe = reckoning(combat).foes.find(({ actor }) => actor === token.actor?.uuid);
  if (foe) void busyWith(combat.update({ [`${DEPARTED}.${token.id}`]: toStored(foe) }));
}

/** It reads the foes at once, before the review that follows a fight has ended their flight. */
async function offer(combat: Combat.Implementation): Promise<void> {
  if (whyWorldIsClosed()) return;
  const { foes, fought } = reckoning(combat);
  const departed = Object.values((foundry.utils.getProperty(combat, DEPARTED) ?? {}) as Record<string, string>)
    .map((json) => fromStored("foe", json) as Foe)
    .filter(({ actor }) => !foes.some((foe) => foe.actor === actor));
  const request = { command: "offerSpoils" as const, foes: [...departed, ...foes], fought };
  // Each tab of the GM hears of the deletion. The Combat's id makes the second order a repeat of the first.
  const order = { id: combat.id ?? "", request, combat: null, elapsed: null, audience: {}, rolls: [], consents: [] };
  const reply = await settle(order, game.user);
  if ("reason" in reply) turnDown(reply);
}

export function watchFightsEnd(): void {
  Hooks.on("preDeleteToken", (token) => {
    for (const combat of game.combats) remember(combat, token);
  });
  Hooks.on("preDeleteCombatant", ({ parent, token }) => {
    remember(parent, token);
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.userId && game.user.isGM && combat.hasBegun) void busyWith(offer(combat));
  });
}

export function beforeFightEnds(): Promise<boolean> {
  return Promise.resolve(true);
}

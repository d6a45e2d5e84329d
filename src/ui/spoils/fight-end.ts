import { busyWith } from "../../commands/busy.ts";
import { perform } from "../../commands/perform.ts";
import { whyWorldIsClosed } from "../../commands/upgrade-guard.ts";
import { OWN_WRITE } from "../../commands/writes.ts";
import { readRecord } from "../../data/records.ts";
import { SYSTEM_ID } from "../../data/settings.ts";
import { readState } from "../../documents/game-view.ts";
import { partyWith } from "../../documents/parties.ts";
import { canBeGiven } from "../../rules/campaign/party/belongings.ts";
import { foesText, spoilsOf } from "../../rules/campaign/spoils/foes.ts";
import { parseFoe, type Foe, type Spoils } from "../../rules/campaign/spoils/records.ts";
import { yielding } from "../../rules/campaign/spoils/unclaimed.ts";
import { isData } from "../../rules/core/changes.ts";
import { toStored } from "../../rules/core/upgrade.ts";
import { isMagical } from "../../rules/model/inventory/unidentified.ts";
import type { Possession } from "../../rules/model/schema/items.ts";
import { confirm } from "../common/confirm.ts";
import { disguised } from "../common/identifying.ts";
import { theParty } from "../party-members/open.ts";

const DEPARTED = `flags.${SYSTEM_ID}.departed`;

const asLooted = (item: Possession): Possession => (canBeGiven(item) && isMagical(item) ? disguised(item) : item);

function reckoning(combat: Combat.Implementation): Spoils {
  const { foes, fought } = spoilsOf(readState(combat));
  return { foes: foes.map((foe) => ({ ...foe, gear: foe.gear.map(asLooted) })), fought };
}

/** GMs clear the dead off the map as they go, so the Combat keeps a record of each foe that leaves it. */
function remember(combat: Combat.Implementation | null, leaving: (combatant: Combatant) => boolean): void {
  if (!game.user.isGM || !combat?.hasBegun) return;
  const tokens = combat.combatants.filter(leaving).flatMap(({ token }) => token ?? []);
  const foes = tokens.length > 0 ? reckoning(combat).foes : [];
  const records = tokens.flatMap((token) => {
    const foe = foes.find(({ actor }) => actor === token.actor?.uuid);
    return foe ? [[`${DEPARTED}.${token.id ?? ""}`, toStored(foe)] as const] : [];
  });
  if (records.length > 0) void busyWith(combat.update(Object.fromEntries(records)));
}

function departedFrom(combat: Combat.Implementation): Foe[] {
  const records: unknown = foundry.utils.getProperty(combat, DEPARTED);
  return Object.entries(isData(records) ? records : {}).flatMap(([id, stored]) => {
    const record = {
      kind: "spoils",
      uuid: `${combat.uuid}.${id}`,
      name: `${combat.scene?.name ?? combat.uuid} (${id})`,
    } as const;
    return readRecord(record, () => parseFoe(stored)) ?? [];
  });
}

async function saveSpoils(combat: Combat.Implementation): Promise<boolean> {
  const { foes: present, fought } = reckoning(combat);
  const departed = departedFrom(combat).filter(({ actor }) => !present.some((foe) => foe.actor === actor));
  const foes = [...departed, ...present];
  if (yielding(foes).length === 0) return true;
  const party = partyWith(fought) ?? (await theParty());
  if (party && (await perform({ command: "offerSpoils", party: party.uuid, foes, fought }, null)).ok) return true;
  return confirm("Spoils.unsavedTitle", "Spoils.unsavedQuestion", foesText(yielding(foes)));
}

/** The spoils are saved before the Combat goes, so that a reload at any moment leaves one or the other. */
export async function beforeFightEnds(combat: Combat.Implementation, options: object): Promise<boolean> {
  const earns = game.user.isGM && combat.hasBegun && !(OWN_WRITE in options) && !whyWorldIsClosed();
  return !earns || busyWith(saveSpoils(combat));
}

export function watchDepartures(): void {
  const inEveryFight = (leaving: (combatant: Combatant) => boolean): void => {
    for (const combat of game.combats) remember(combat, leaving);
  };
  Hooks.on("preDeleteToken", (token) => {
    inEveryFight((combatant) => combatant.token === token);
  });
  Hooks.on("preDeleteScene", (scene) => {
    inEveryFight(({ token }) => token?.parent === scene);
  });
  Hooks.on("preDeleteActor", ({ id }) => {
    inEveryFight(({ token }) => token?.actorId === id);
  });
  Hooks.on("preDeleteCombatant", (leaver) => {
    remember(leaver.parent, (combatant) => combatant === leaver);
  });
}

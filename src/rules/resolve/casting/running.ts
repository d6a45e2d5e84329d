import { itemsOf } from "../../model/inventory/equipment.ts";
import { lasts } from "../../model/schema/activity.ts";
import type { Effect } from "../../model/schema/effect.ts";
import type { Spell } from "../../model/schema/items.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import { companions, partyOf } from "../../state/party.ts";
import { endZone } from "../../state/zone.ts";
import { castingMethodOf } from "./casting-methods.ts";

/** A spell that has been cast, and what is left of it. */
interface Running {
  spell: Spell;
  bearers: Creature[];
  zones: string[];
}

function isLeftBy(caster: Creature, spell: Spell, { name, system }: Effect): boolean {
  return name === spell.name && system.source === caster.id && system.sustained === spell.activity.effect.sustained;
}

/** Everyone who may bear a caster's spell: those on its map, in a party, or under what it sustains in a fight. */
function withinHail(draft: Draft, { id, place }: Creature): Creature[] {
  const { gameView } = draft;
  const members = gameView.parties().flatMap((party) => companions(draft, partyOf(draft, party)));
  const near = place ? gameView.tokensOn(place.scene) : [];
  const ids = [id, ...(draft.combatant(id)?.sustains ?? []), ...near, ...members.map(({ creature }) => creature.id)];
  return [...new Set(ids)].flatMap((each) => draft.find(each) ?? []);
}

/** Nothing is stored about it: a spell is running while it still has an effect or an area. */
export function runningSpells(draft: Draft, caster: Creature, wanted: (spell: Spell) => boolean): Running[] {
  const spells = itemsOf(caster.actorData, "spell").filter(wanted);
  const around = spells.length > 0 ? withinHail(draft, caster) : [];
  return spells.flatMap((spell) => {
    const bearers = around.filter(({ actorData }) =>
      Object.values(actorData.effects).some((effect) => isLeftBy(caster, spell, effect)),
    );
    const zones = Object.entries(draft.zones).flatMap(([id, zone]) =>
      zone.caster === caster.id && zone.source.name === spell.name ? id : [],
    );
    return bearers.length + zones.length > 0 ? { spell, bearers, zones } : [];
  });
}

export function endRunning(draft: Draft, caster: Creature, { spell, bearers, zones }: Running): void {
  if (castingMethodOf(draft.options).needsFocus(spell))
    draft.note("focusEnds", { who: caster.id, data: { name: spell.name }, secret: ["name"] });
  for (const bearer of bearers) endEffects(draft, bearer, (effect) => isLeftBy(caster, spell, effect));
  for (const id of zones) endZone(draft, id);
}

/** A caster sustains one spell at a time (§6.4), and has one copy at a time of each piece of minor magic. */
export function makeWayFor(draft: Draft, caster: Creature, spell: Spell, level: number): void {
  const { effect } = spell.activity;
  const givesWay = (other: Spell): boolean =>
    effect.sustained ? other.activity.effect.sustained : other === spell && spell.level === 0 && lasts(effect, level);
  for (const running of runningSpells(draft, caster, givesWay)) endRunning(draft, caster, running);
}

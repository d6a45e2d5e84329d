import { itemsOf } from "../../model/inventory/equipment.ts";
import { lasts } from "../../model/schema/activity.ts";
import type { Effect } from "../../model/schema/effect.ts";
import type { Spell } from "../../model/schema/items.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import { companions, partyOf } from "../../state/party.ts";
import { endZone } from "../../state/zone.ts";
import { castingOf } from "./casting-methods.ts";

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
function withinHail(world: World, { id, place }: Creature): Creature[] {
  const { table } = world;
  const members = table.parties().flatMap((party) => companions(world, partyOf(world, party)));
  const near = place ? table.tokensOn(place.scene) : [];
  const ids = [id, ...(world.member(id)?.sustains ?? []), ...near, ...members.map(({ creature }) => creature.id)];
  return [...new Set(ids)].flatMap((each) => world.find(each) ?? []);
}

/** Nothing is stored about it: a spell is running while it still has an effect or an area. */
export function runningSpells(world: World, caster: Creature, wanted: (spell: Spell) => boolean): Running[] {
  const spells = itemsOf(caster.sheet, "spell").filter(wanted);
  const around = spells.length > 0 ? withinHail(world, caster) : [];
  return spells.flatMap((spell) => {
    const bearers = around.filter(({ sheet }) =>
      Object.values(sheet.effects).some((effect) => isLeftBy(caster, spell, effect)),
    );
    const zones = Object.entries(world.zones).flatMap(([id, zone]) =>
      zone.caster === caster.id && zone.source.name === spell.name ? id : [],
    );
    return bearers.length + zones.length > 0 ? { spell, bearers, zones } : [];
  });
}

export function endRunning(world: World, caster: Creature, { spell, bearers, zones }: Running): void {
  if (castingOf(world.options).needsFocus(spell))
    world.note("focusEnds", { who: caster.id, data: { name: spell.name }, secret: ["name"] });
  for (const bearer of bearers) endEffects(world, bearer, (effect) => isLeftBy(caster, spell, effect));
  for (const id of zones) endZone(world, id);
}

/** A caster sustains one spell at a time (§6.4), and has one copy at a time of each piece of minor magic. */
export function makeWayFor(world: World, caster: Creature, spell: Spell, level: number): void {
  const { effect } = spell.activity;
  const givesWay = (other: Spell): boolean =>
    effect.sustained ? other.activity.effect.sustained : other === spell && spell.level === 0 && lasts(effect, level);
  for (const running of runningSpells(world, caster, givesWay)) endRunning(world, caster, running);
}

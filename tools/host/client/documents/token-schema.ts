/** types: client/documents/token.d.mts, client/documents/actor-delta.d.mts */
import { CONST } from "../constants.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { choice, flag, IdField, image, number, text } from "../data/document-fields.ts";
import { DataModel } from "../data/model.ts";
import { ObjectField, StringField } from "../data/value-fields.ts";
import { CONFIG, game } from "../state.ts";

const nullableText = (initial: unknown = null): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial });

/** What a placed token and an actor's prototype have in common. */
export function sharedTokenSchema(): Schema {
  const actions = (): object => CONFIG.Token.movement.actions;
  return {
    name: text(),
    displayName: choice(0, CONST.TOKEN_DISPLAY_MODES),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    depth: number(1, { min: 0 }),
    texture: new SchemaField({
      src: image(CONST.DEFAULT_TOKEN),
      scaleX: number(1),
      scaleY: number(1),
      tint: text("#ffffff"),
    }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: choice(CONST.TOKEN_DISPOSITIONS.HOSTILE, CONST.TOKEN_DISPOSITIONS),
    displayBars: choice(0, CONST.TOKEN_DISPLAY_MODES),
    bar1: new SchemaField({ attribute: nullableText(() => game.system.primaryTokenAttribute ?? null) }),
    bar2: new SchemaField({ attribute: nullableText() }),
    light: new SchemaField({ dim: number(0, { min: 0 }), bright: number(0, { min: 0 }) }),
    sight: new SchemaField({
      enabled: flag(),
      range: number(0, { min: 0, nullable: true }),
      visionMode: text("basic"),
      saturation: number(0, { min: -1, max: 1 }),
    }),
    movementAction: new StringField({ required: true, nullable: true, initial: null, choices: actions }),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    return { ...sharedTokenSchema(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}

/** Its `system` is a plain object, which no actor's schema cleans. assumption: delta-replace */
export class ActorDelta extends DataModel {
  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      name: nullableText(),
      type: nullableText(),
      img: image(),
      system: new ObjectField(),
      items: new ArrayField(new ObjectField()),
      effects: new ArrayField(new ObjectField()),
      ownership: new ObjectField({ nullable: true, initial: null }),
      flags: new ObjectField(),
    };
  }
}

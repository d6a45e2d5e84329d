/** types: client/documents/combatant.d.mts */
import { OWNERSHIP } from "../../server/roles.ts";
import type { Schema } from "../data/container-fields.ts";
import { flag, identity, IdField, image, number, subtype } from "../data/document-fields.ts";
import { NumberField, StringField } from "../data/value-fields.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare initiative: number | null;
  declare defeated: boolean;
  declare name: string | undefined;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...subtype("Combatant", "base"),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: new StringField(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
      roundJoined: number(1, { integer: true, positive: true }),
    };
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    const { token } = this;
    this.name ??= (token ?? this.actor)?.name as string | undefined;
    this.img ??= token?.texture.src ?? this.actor?.img;
  }
}

/** types: client/documents/chat-message.d.mts */
import type { Data } from "../../server/protocol.ts";
import { OWNERSHIP } from "../../server/roles.ts";
import { CONST } from "../constants.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { choice, flag, ForeignField, identity, IdField, image, subtype } from "../data/document-fields.ts";
import { DataField } from "../data/field.ts";
import { HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";

export const MESSAGE_MODES = ["public", "gm", "blind", "self", "ic"];

class RollField extends DataField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _problems(value: unknown): string[] {
    if (!(JSON.parse(value as string) as Data).evaluated) throw new Error("must be an evaluated roll");
    return [];
  }

  override initialize(value: unknown): Roll {
    return Roll.fromJSON(value as string);
  }

  override toObject(value: unknown): string {
    return JSON.stringify(value);
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare whisper: string[];
  declare rolls: Roll[];
  declare speaker: Data;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...subtype("ChatMessage", "base"),
      style: choice(CONST.CHAT_MESSAGE_STYLES.OTHER, CONST.CHAT_MESSAGE_STYLES),
      author: new ForeignField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true }),
      flavor: new HTMLField(),
      title: new StringField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new IdField(),
        actor: new IdField(),
        token: new IdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new IdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: image(),
      emote: flag(),
    };
  }

  static applyMode(data: Data, mode: unknown = game.settings.get("core", "messageMode")): Data {
    if (!MESSAGE_MODES.includes(mode as string))
      throw new Error(`"${String(mode)}" is not a message mode of version 14`);
    const given = (data.whisper ?? []) as unknown[];
    let whisper: unknown[] = mode === "self" ? [game.userId] : [];
    if (mode === "gm" || mode === "blind") {
      whisper = given.length > 0 ? given : this.getWhisperRecipients("GM").map(({ id }) => id);
    }
    return Object.assign(data, { whisper, blind: mode === "blind" });
  }

  static getWhisperRecipients(name: string): User[] {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter((user) => user.isGM);
    return game.users.filter((user) => (name.toLowerCase() === "players" ? !user.isGM : user.name === name));
  }

  static getSpeakerActor(speaker?: Data): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias(): unknown {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is listed for everyone, with its content hidden. assumption: whispered-rolls */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  applyMode(mode?: unknown): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.messageMode) this.applyMode(options.messageMode);
    this.updateSource({ timestamp: this.timestamp ?? Date.now() });
    return undefined;
  }
}

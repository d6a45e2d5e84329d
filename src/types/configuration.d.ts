import type { CharacterModel, MonsterModel } from "../data/actors.ts";
import type { ITEM_MODELS } from "../data/items.ts";
import type { PartyModel } from "../data/party.ts";
import type { SpeedFactorActor } from "../documents/actor.ts";
import type { SpeedFactorMessage } from "../documents/chat-message.ts";
import type { SpeedFactorCombat } from "../documents/combat.ts";
import type { SpeedFactorItem } from "../documents/item.ts";
import type { Topic } from "../rules/dice/roll.ts";

type OwnHook = `speed-factor.${`pre${Topic}` | Uncapitalize<Topic> | "refused"}`;

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; monster: typeof MonsterModel; party: typeof PartyModel };
    Item: typeof ITEM_MODELS;
  }

  interface DocumentClassConfig {
    Actor: typeof SpeedFactorActor;
    Item: typeof SpeedFactorItem;
    Combat: typeof SpeedFactorCombat;
    ChatMessage: typeof SpeedFactorMessage;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SpeedFactorActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SpeedFactorItem<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: SpeedFactorCombat<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SpeedFactorMessage<SubType>;
  }

  namespace Hooks {
    interface HookConfig extends Record<OwnHook, (details: Readonly<Record<string, unknown>>) => boolean | void> {}
  }
}

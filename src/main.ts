import { api } from "./api.ts";
import { registerFreeMoveKey } from "./canvas/free-move.ts";
import { afterMove, beforeMove } from "./canvas/movement.ts";
import { registerOverlay } from "./canvas/overlay.ts";
import { registerForcedMovement } from "./canvas/route.ts";
import { SpeedFactorRuler } from "./canvas/ruler.ts";
import { perform } from "./commands/perform.ts";
import { registerRelay } from "./commands/relay.ts";
import { watchLight } from "./commands/watch-light.ts";
import { watchZones } from "./commands/watch-zones.ts";
import { watchTheTable } from "./commands/watch.ts";
import { CharacterModel, MonsterModel } from "./data/actors.ts";
import { CardModel } from "./data/card.ts";
import { CombatModel } from "./data/combat.ts";
import { EffectModel } from "./data/effect.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { PartyModel } from "./data/party.ts";
import { registerSettings } from "./data/settings.ts";
import { SpeedFactorActor } from "./documents/actor.ts";
import { SpeedFactorMessage } from "./documents/chat-message.ts";
import { SpeedFactorCombat } from "./documents/combat.ts";
import { supplyHandlers } from "./documents/handlers.ts";
import { SpeedFactorItem } from "./documents/item.ts";
import { reckonAfresh } from "./documents/reckoning.ts";
import { registerConditions } from "./documents/statuses.ts";
import { SpeedFactorToken } from "./documents/token.ts";
import { drawCard } from "./ui/chat/card.ts";
import { refreshInterface, registerInterface } from "./ui/register.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = SpeedFactorActor;
  CONFIG.Item.documentClass = SpeedFactorItem;
  CONFIG.Combat.documentClass = SpeedFactorCombat;
  CONFIG.ChatMessage.documentClass = SpeedFactorMessage;
  CONFIG.Token.documentClass = SpeedFactorToken;
  CONFIG.Token.rulerClass = SpeedFactorRuler;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, monster: MonsterModel, party: PartyModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ActiveEffect.dataModels, { base: EffectModel });
  Object.assign(CONFIG.Combat.dataModels, { base: CombatModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  Object.assign(game.system, { api });

  supplyHandlers({ command: perform, beforeMove, afterMove, drawCard });
  registerSettings(() => {
    reckonAfresh();
    refreshInterface();
  });
  registerConditions();
  registerRelay();
  registerForcedMovement();
  registerFreeMoveKey();
  registerOverlay();
  registerInterface();
});

Hooks.once("ready", watchTheTable);
Hooks.once("ready", watchZones);
Hooks.once("ready", watchLight);

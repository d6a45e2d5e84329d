import { saveSetting, setting } from "../../data/settings.ts";
import { say } from "../common/format.ts";
import { TEMPLATES } from "../common/window.ts";
import { openCreator } from "../creator/creator.ts";
import { openRules } from "../rules/page.ts";
import { playStarter } from "./adventure.ts";
import { openHandOut } from "./hand-out.ts";

/** Fixed, so that of two tabs that post the card at once the second only replaces the first. */
const CARD_ID = "speedFactorHello";

const BUTTONS = {
  play: { icon: "fa-play", press: playStarter },
  handOut: { icon: "fa-users", press: openHandOut },
  rules: { icon: "fa-scale-balanced", press: openRules },
  character: { icon: "fa-user-plus", press: openCreator },
};

async function postCard(): Promise<void> {
  const content = say("Welcome.title");
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await ChatMessage.implementation.create(
    { _id: CARD_ID, content, whisper, speaker: { alias: game.system.title } },
    { keepId: true },
  );
}

/** A world that has actors already is not new, and gets no card. */
async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed")) return;
  if (game.actors.size === 0 && !game.messages.has(CARD_ID)) await postCard();
  await saveSetting("welcomed", true);
}

async function drawCard(card: Element): Promise<void> {
  card.innerHTML = await foundry.applications.handlebars.renderTemplate(`${TEMPLATES}/welcome/card.hbs`, {
    buttons: BUTTONS,
  });
  for (const [name, { press }] of Object.entries(BUTTONS)) {
    const button = card.querySelector<HTMLButtonElement>(`[data-welcome="${name}"]`);
    button?.addEventListener("click", () => {
      button.disabled = true;
      void press().finally(() => (button.disabled = false));
    });
  }
}

export function registerWelcome(): void {
  Hooks.once("ready", () => void welcome());
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const content = message.id === CARD_ID && game.user.isGM && element.querySelector(".message-content");
    if (content) void drawCard(content);
  });
}

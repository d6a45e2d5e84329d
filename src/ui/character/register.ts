import { TEMPLATES } from "../dialogs/window.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { openCreator } from "./creator.ts";
import { openRandomCharacter } from "./random-dialog.ts";

const PARTIALS = ["abilities", "calling", "card", "footer", "pick", "preview", "shop", "training"];

const DIRECTORY_BUTTONS = [
  { label: "Creation.open", icon: "fa-user-plus", open: openCreator },
  { label: "Creation.Random.open", icon: "fa-dice", open: openRandomCharacter },
];

/** A player who may not create actors starts from the sheet of a blank one instead. */
function addButtons(directory: HTMLElement): void {
  // The hook also fires when only the list is drawn again.
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".sf-create")) return;
  for (const button of DIRECTORY_BUTTONS) addDirectoryButton(directory, { ...button, className: "sf-create" });
}

export function registerCharacterTools(): void {
  const partials = PARTIALS.map((name) => [`sf-creation-${name}`, `${TEMPLATES}/character/${name}.hbs`] as const);
  void foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addButtons(element);
  });
}

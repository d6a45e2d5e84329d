import { openRandomCharacter } from "../character/random-dialog.ts";
import { registerDirectoryButtons } from "../common/directory-button.ts";
import { TEMPLATES } from "../common/window.ts";
import { openCreator } from "./creator.ts";

const PARTIALS = ["abilities", "calling", "card", "footer", "pick", "preview", "shop", "training"];

const DIRECTORY_BUTTONS = [
  { label: "Creation.open", icon: "fa-user-plus", open: openCreator },
  { label: "Creation.Random.open", icon: "fa-dice", open: openRandomCharacter },
];

export function registerCharacter(): void {
  const partials = PARTIALS.map((name) => [`sf-creation-${name}`, `${TEMPLATES}/character/${name}.hbs`] as const);
  void foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
  // A player who may not create actors starts from the sheet of a blank one instead.
  registerDirectoryButtons("sf-create", DIRECTORY_BUTTONS, () => game.user.can("ACTOR_CREATE"));
}

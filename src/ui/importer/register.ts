import { addDirectoryButton } from "../directory-button.ts";
import { openImporter } from "./importer.ts";

const BUTTON = { className: "sf-import", label: "Importer.open", icon: "fa-file-import", open: openImporter };

export function registerImporter(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    // The hook also fires when only the list is drawn again.
    if (game.user.isGM && !element.querySelector(".sf-import")) addDirectoryButton(element, BUTTON);
  });
}

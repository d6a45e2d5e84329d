import { registerDirectoryButtons } from "../common/directory-button.ts";
import { openImporter } from "./importer.ts";

const BUTTON = { label: "Importer.open", icon: "fa-file-import", open: openImporter };

export function registerImporter(): void {
  registerDirectoryButtons("sf-import", [BUTTON], () => game.user.isGM);
}

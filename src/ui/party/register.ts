import { onceAfterBatch } from "../../commands/busy.ts";
import { shines } from "../../commands/watch-light.ts";
import { actorsWithEffects } from "../../documents/creatures.ts";
import { registerDirectoryButtons } from "../common/directory-button.ts";
import { openParty } from "../party-members/open.ts";
import { PartySheet } from "./sheet.ts";

const SHOWN = [
  ...(["Actor", "Item", "ActiveEffect"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
  "updateCombat",
  "deleteCombat",
] as const;

const BUTTON = { label: "Party.open", icon: "fa-people-group", open: openParty };

/** One command may write to every member, and needs one redraw. */
const redraw = onceAfterBatch(() => {
  for (const app of foundry.applications.instances.values() as Iterable<object>)
    if (app instanceof PartySheet) void app.render();
});

export function registerParty(): void {
  for (const hook of SHOWN)
    Hooks.on(hook, () => {
      redraw();
    });
  // The clock of real-time light is a setting.
  Hooks.on("updateSetting", ({ key }) => {
    if (!key.endsWith(".playClock")) return;
    redraw();
    for (const actor of actorsWithEffects().filter(shines)) actor.render();
  });
  registerDirectoryButtons("sf-open-party", [BUTTON]);
}

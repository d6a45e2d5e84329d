import { sheetOf } from "../screen.ts";
import { action, type Uuids, press, type WindowRoute } from "./setup.ts";

function onSheet(who: keyof Uuids, selector: string, modifiers: "Shift"[] = []): WindowRoute["open"] {
  return async (page, uuids) => press(await sheetOf(page, uuids[who]), selector, modifiers);
}

export const CHARACTER_WINDOWS: WindowRoute[] = [
  { name: "level-up", shows: ".sf-level-up", seat: "player", open: onSheet("thief", action("levelUp")) },
  { name: "memory", shows: ".sf-memory", seat: "player", open: onSheet("mage", action("openMemory")) },
  { name: "check", seat: "player", open: onSheet("fighter", action("check"), ["Shift"]) },
  { name: "attack", seat: "player", open: onSheet("fighter", action("attack"), ["Shift"]) },
  { name: "use", seat: "player", open: onSheet("fighter", action("use"), ["Shift"]) },
  { name: "untrained", seat: "player", open: onSheet("fighter", action("tryUntrained")) },
  { name: "give", seat: "player", open: onSheet("fighter", action("giveItem")) },
  { name: "hitPoints", open: onSheet("fighter", action("changeHitPoints")) },
  { name: "hazard", open: onSheet("fighter", action("hazard")) },
  { name: "itemSave", open: onSheet("fighter", action("itemSave")) },
  { name: "light", open: onSheet("fighter", action("correctLight")) },
  { name: "question", shows: "dialog.application", open: onSheet("fighter", action("deleteItem")) },
  {
    name: "minor magic",
    shows: ".sf-picker",
    seat: "player",
    async open(player, { mage }) {
      await player.evaluate(async (mage) => {
        canvas.tokens.placeables.find(({ actor }) => actor.uuid === mage).control();
        const macros = await game.packs.get(`${game.system.id}.macros`).getDocuments();
        const { command } = macros.find(({ name }) => name === "Prepared Minor Magic");
        await game.user.assignHotbarMacro(await Macro.create({ name: "Minor magic", type: "script", command }), 1);
      }, mage);
      await player.locator('#hotbar [data-slot="1"]').click();
    },
  },
  {
    name: "cast",
    seat: "player",
    async open(player, uuids, table) {
      // While a fight is being set up, the button declares the spell.
      const id = await table.gm.evaluate(async () => {
        const ours = game.combats.find(({ scene }) => scene === game.scenes.active);
        return (await ours.delete()).id;
      });
      await player.waitForFunction((id) => !game.combats.has(id), id);
      await onSheet("mage", action("cast"), ["Shift"])(player, uuids, table);
    },
  },
];

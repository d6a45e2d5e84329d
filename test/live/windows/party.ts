import { sheetOf, sidebarTab } from "../screen.ts";
import { action, press, type WindowRoute } from "./setup.ts";

function onSheet(name: string, modifiers: "Shift"[] = []): WindowRoute["open"] {
  return async (page, { party }) => press(await sheetOf(page, party), action(name), modifiers);
}

export const PARTY_WINDOWS: WindowRoute[] = [
  { name: "party sheet", shows: ".sf-party", open: (gm, { party }) => sheetOf(gm, party) },
  { name: "role", open: onSheet("editRole") },
  { name: "hire", open: onSheet("hire") },
  { name: "skipTime", open: onSheet("skipTime") },
  { name: "rest", open: onSheet("rest") },
  { name: "payIn", seat: "player", open: onSheet("payIn") },
  { name: "drawOut", open: onSheet("drawOut") },
  { name: "rollTreasure", open: onSheet("rollTreasure") },
  { name: "award", open: onSheet("award") },
  { name: "splitCoins", open: onSheet("splitCoins", ["Shift"]) },
  { name: "takeFromStash", seat: "player", open: onSheet("takeSome") },
  {
    name: "putInStash",
    seat: "player",
    async open(player, { party, torches }) {
      const sheet = await sheetOf(player, party);
      await sheet.locator(".sf-body").evaluate((body, uuid) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        body.dispatchEvent(new DragEvent("drop", { dataTransfer, shiftKey: true, bubbles: true, cancelable: true }));
      }, torches);
    },
  },
  {
    name: "parley",
    async open(gm, { party, orc }) {
      const name = await gm.evaluate(
        async (request) => {
          await game.system.api.encounter(request);
          return game.i18n.localize("SF.Offer.parley");
        },
        { party, name: "Orc", tokens: [orc] },
      );
      await (await sidebarTab(gm, "chat")).getByRole("button", { name }).last().click();
    },
  },
];

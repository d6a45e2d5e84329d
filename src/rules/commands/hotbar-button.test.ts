import fc from "fast-check";
import { expect, test } from "vitest";
import { arcane, divine } from "../../../test/memory/casters.ts";
import { character, weapon } from "../../../test/rules/game.ts";
import { commandFor, isButton, itemFor } from "./hotbar-button.ts";

function pressedBy(command) {
  const pressed = [];
  new Function("game", command)({ system: { api: { press: (button) => pressed.push(button) } } });
  return pressed;
}

test("a macro is one readable line", () => {
  expect(commandFor({ type: "check", check: { kind: "save", save: "wand", threat: undefined } })).toBe(
    'game.system.api.press({ type: "check", check: { kind: "save", save: "wand" } });',
  );
});

test("whatever an item is called, its name stays text", () => {
  const awkward = ['"}); throw 1; ({"', "Scribe's Mark", "a\\", "`${1}`", "two\nlines", "\u2028\u2029", "*/ //"];
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (name) => {
      const command = commandFor({ type: "weapon", name });
      expect(command).toMatch(/^.*$/);
      expect(pressedBy(command)).toEqual([{ type: "weapon", name }]);
    }),
    { examples: awkward.map((name) => [name]) },
  );
});

test.each([null, "Sleep", {}, { type: "spell" }, { type: "armor", name: "Mail" }, { type: "check", check: "str" }])(
  "%j is not a button",
  (value) => expect(isButton(value)).toBe(false),
);

test("of several items with one name, a button takes the one that can be used", () => {
  const items = [
    weapon("Dagger", 2, "1d4", "1d3", { id: "spare", carry: "stored" }),
    weapon("Dagger", 2, "1d4", "1d3", { id: "drawn" }),
    arcane("Light", 1, "Alteration", { id: "arcane" }),
    divine("Light", 1, "Sun", { id: "divine", memorized: 1 }),
  ];
  const found = (button) => itemFor(character({ items }), button)?.id;
  expect(found({ type: "weapon", name: "dagger" })).toBe("drawn");
  expect(found({ type: "spell", name: "Light" })).toBe("divine");
  expect(found({ type: "spell", name: "Light", list: "wizard" })).toBe("arcane");
  expect(found({ type: "power", name: "Light" })).toBeUndefined();
});

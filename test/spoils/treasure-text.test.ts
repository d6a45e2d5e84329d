import fc from "fast-check";
import { expect, test } from "vitest";
import { readTreasure } from "../../src/rules/campaign/spoils/treasure-text.ts";
import { diceFor, LETTERS, rowsOf } from "../../src/rules/campaign/spoils/treasure-types.ts";
import { MONSTERS } from "../content/monsters-pack.ts";

const labels = (lots) => lots.map(({ label }) => label).join(" ");

test.each([
  ["L (C,O,Q×10,S)", "L", "C O Q×10 S"],
  ["C (K)", "K", "C"],
  ["D,Q×5,S (L,M)", "L M", "D Q×5 S"],
  ["J,M,D (Q×5)", "J M", "D Q×5"],
  ["E,Q (×5)", "", "E Q×5"],
  ["M (×100), Q (×10)", "M×100 Q×10", ""],
  ["J-N ×5,Q", "J×5 K×5 L×5 M×5 N×5 Q", ""],
  ["(M,N,Q)", "", "M N Q"],
  ["G,R,S (+A)", "", "G R S A"],
  ["Individual: N; G,S,T in lair", "N", "G S T"],
  ["Individual: J,K,L,M, (B)", "J K L M", "B"],
  ["Individuals M,Q; Lair B (magic only),F", "M Q", "B F"],
  ["1/2H,S", "", "½H S"],
  ["Q×1d20", "Q×1d20", ""],
  ["10-1,000 gp", "10-1000 gp", ""],
  ["x, q x5 + r t", "X Q×5 R T", ""],
  ["Q and M", "Q M", ""],
  ["Nil", "", ""],
  ["—", "", ""],
])("%s is %j for each creature and %j in the lair", (text, carried, lair) => {
  const read = readTreasure(text);
  expect([labels(read.carried), labels(read.lair), read.unread]).toEqual([carried, lair, []]);
});

test.each(["A sword", "Q×0", "Q×101", "N-J", "60-10 gp", "0d6 gp", "101d6 gp", "many gp", "AB", "See below"])(
  "%s is not guessed at",
  (text) => {
    expect(readTreasure(text)).toEqual({ carried: [], lair: [], unread: [text] });
  },
);

test.each([
  ["46 sp and 9 gp", ["sp 46 46", "gp 9 9"]],
  ["46 sp, and 9 GP.", ["sp 46 46", "gp 9 9"]],
  ["46sp 9gp & 1,200 cp", ["sp 46 46", "gp 9 9", "cp 1200 1200"]],
  ["2d6 sp", ["sp 2 12"]],
  ["2d6+3 sp + d4 gp + 5 pp", ["sp 5 15", "gp 1 4", "pp 5 5"]],
  ["3d6 × 100 gp", ["gp 300 1800"]],
  ["200 gold pieces and 3 silver", ["gp 200 200", "sp 3 3"]],
])("%s is read as coins", (text, sums) => {
  const { carried, unread } = readTreasure(text);
  const read = carried.flatMap(({ rows }) => rows.map(({ component, min, max }) => `${component} ${min} ${max}`));
  expect([read, unread]).toEqual([sums, []]);
});

test("magic only leaves the one row", () => {
  expect(readTreasure("C (magic only)").lair[0].rows).toEqual([{ component: "any", chance: 10, min: 2, max: 2 }]);
});

test("of the whole bestiary, only prose is left unread", () => {
  const unread = MONSTERS.flatMap(({ system }) => readTreasure(system.treasure).unread);
  expect(new Set(unread)).toEqual(new Set(["Special", "Any", "Incidental", "incidental", "magic", "50% of S,T"]));
});

test("any text at all can be read", () => {
  const piece = fc.constantFrom(..."AQX(),;×-½+% 15d", "lair", "gp", "magic");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { carried, lair } = readTreasure(pieces.join(""));
      return [...carried, ...lair].every(({ rows }) => rows.every(({ min, max }) => min <= max));
    }),
  );
});

test("the dice of every row span its printed range", () => {
  for (const { min, max } of [...LETTERS.flatMap(rowsOf), { min: 7, max: 20 }, { min: 0, max: 5 }]) {
    const { formula, scale } = diceFor(min, max);
    const { count, faces, plus } = formula;
    expect([(count + plus) * scale, (count * faces + plus) * scale]).toEqual([min, max]);
  }
  expect(diceFor(300, 1800)).toEqual({ formula: { count: 3, faces: 6, plus: 0 }, scale: 100 });
});

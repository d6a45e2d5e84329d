import { expect, test } from "vitest";
import { typedNumber } from "./numbers.ts";

test.each([
  ["130,000", 130_000],
  [" 1 250 000 ", 1_250_000],
  ["1\u202f500", 1500],
  ["−2", -2],
  ["+3", 3],
])("%s is read as %d", (text, value) => {
  expect(typedNumber(text, true)).toBe(value);
});

test.each(["", "1,5", "0,500", "13,00", "130.000", "1e3", "0x10"])("%j is no whole number", (text) => {
  expect(typedNumber(text, true)).toBeNaN();
});

test("a weight may have thousands and a fraction", () => {
  expect([typedNumber("1,200.5", false), typedNumber("0.125", false)]).toEqual([1200.5, 0.125]);
});

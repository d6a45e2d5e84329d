import { expect, test } from "vitest";
import * as field from "./fields.ts";

const LAMP = {
  lit: field.flag(true),
  color: field.choice("Color", ["white", "red"]),
  charges: field.optionalNumber(),
  light: field.group({ radius: field.integer(30), marks: field.list(field.text()) }),
  wicks: field.rows({ length: field.integer(3) }),
};

test("a field that is not given has its initial value", () => {
  const expected = { lit: true, color: "white", charges: null, light: { radius: 30, marks: [] }, wicks: [] };
  expect(field.withDefaults(LAMP)).toEqual(expected);
  expect(field.withDefaults(LAMP, { lit: undefined, light: undefined })).toEqual(expected);
});

test("a given value is kept even if it is false or 0, and the rest of its group is filled in", () => {
  const { lit, light } = field.withDefaults(LAMP, { lit: false, light: { radius: 0 } });
  expect({ lit, light }).toEqual({ lit: false, light: { radius: 0, marks: [] } });
});

test("changing the data changes neither the declaration nor what was given", () => {
  const wicks = [{ length: 1 }];
  const first = field.withDefaults(LAMP, { wicks });
  first.light.marks.push("soot");
  first.wicks[0].length = 2;
  expect(field.withDefaults(LAMP).light.marks).toEqual([]);
  expect(wicks).toEqual([{ length: 1 }]);
});

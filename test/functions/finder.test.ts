import { findFunctions, formulaFor } from "../../functions/finder";

test.each([
  ["thb", "BT.THB"],
  ["to hit", "BT.THB"],
  ["=BT.SL", "BT.SL"],
  ["hit points", "BT.POW"],
])('"%s" finds %s', (query, name) => {
  expect(
    findFunctions(query)
      .slice(0, 2)
      .map((found) => found.name),
  ).toContain(name);
});

test("the rules range lands on the rules parameter", () => {
  expect(formulaFor(findFunctions("SL")[0], true)).toBe("=BT.SL(100, 43,,, bt_Rules)");
});

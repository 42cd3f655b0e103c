import RELEASED from "../fixtures/v1-spills.json";
import { BT } from "../support/bt";
import { fixture } from "../support/fixtures";

// Users index into spilled tables. Each call here is recorded with what the first release gave for it.

test("every released function that spills is recorded", () => {
  const spilling = JSON.parse(String(fixture("functions.json"))).functions.filter(
    ({ result }) => result.dimensionality === "matrix",
  );
  expect(RELEASED.map(({ name }) => `BT.${name}`)).toEqual(spilling.map(({ name }) => name));
});

test.each(RELEASED)("BT.$name keeps its columns, and its rows in their order", async ({ name, args, table }) => {
  const now = await BT[name](...args);
  // A simulation is not held to its dice.
  const like = (number) => (name === "DUEL" ? expect.any(Number) : expect.closeTo(number, 6));
  const expected = table.map((row) => row.map((cell) => (typeof cell === "number" ? like(cell) : cell)));
  expect(now.slice(0, table.length)).toEqual(expected);
});

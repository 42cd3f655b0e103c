import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { formulaFor } from "../../functions/definition";
import { findFunctions } from "../../functions/finder";
import { functionMetadata } from "../../functions/metadata";

const namesFound = (query) => findFunctions(query).map(({ name }) => name);

test.each([
  ["thb", "BT.THB"],
  ["to hit", "BT.THB"],
  ["=BT.SL", "BT.SL"],
  ["hit points", "BT.POW"],
  ["hit points", "BT.HTK"],
  ["armor", "BT.DAMAGE"],
  ["level up", "BT.EXPERIENCE"],
  ["experience points", "BT.EXPERIENCE"],
  ["running speed", "BT.MVM"],
  ["how much can I carry", "BT.ENC"],
  ["how far can I jump?", "BT.JUMP"],
  ["defence", "BT.DEF"],
  ["initative", "BT.INIT"],
  ["percep", "BT.PERCEPTION"],
  ["by name", "BT.GET"],
  ["healing wounds", "BT.HEAL"],
])('"%s" finds %s', (query, name) => {
  expect(namesFound(query).slice(0, 2)).toContain(name);
});

test("each function comes first for its own name", () => {
  expect(CELL_FUNCTIONS.map(({ name }) => namesFound(`=${name.toLowerCase()}(`)[0])).toEqual(
    CELL_FUNCTIONS.map(({ name }) => name),
  );
});

test("an empty query lists all but the sheets' own functions, which autocomplete leaves out too", () => {
  const hidden = functionMetadata("")
    .functions.filter(({ options }) => options?.excludeFromAutoComplete)
    .map(({ name }) => name);
  expect(hidden).toEqual(expect.arrayContaining(["BT.SHEET", "BT.SKILLROWS", "BT.RULESTEXT"]));
  expect(CELL_FUNCTIONS.map(({ name }) => name).filter((name) => !namesFound(" ").includes(name))).toEqual(hidden);
  expect(namesFound("sheet workings").filter((name) => hidden.includes(name))).toEqual([]);
  expect(namesFound("qzxv")).toEqual([]);
});

test("the rules range lands on the rules parameter, wherever a function has one", () => {
  expect(formulaFor(findFunctions("SL")[0], true)).toBe("=BT.SL(100, 43,,, bt_Rules)");
  expect(formulaFor(findFunctions("GET")[0], true)).toBe('=BT.GET(bt_Kay, "Sword",, bt_Rules)');
  const without = CELL_FUNCTIONS.filter(
    (each) => each.parameters.some(({ name }) => name === "rules") && !formulaFor(each, true).includes("bt_Rules"),
  );
  expect(without.map(({ name }) => name)).toEqual(["BT.RULESCHECK"]);
});

import { functionMetadata } from "../../functions/metadata";
import { argumentHelp } from "../../playground/page/argument-help";
import { MESSAGE_KEY } from "../../playground/univer/functions";
import { openTable } from "../support/table";

describe("in Excel's runtime", () => {
  class ExcelError {
    constructor(
      readonly code,
      readonly message?,
    ) {}
  }
  const associated = {};
  const call = (name, ...args) => associated[`BT_${name}`](...args, {});
  beforeAll(() => {
    Object.assign(globalThis, {
      CustomFunctions: { Error: ExcelError, associate: (id, run) => (associated[id] = run) },
    });
    return import("../../functions/index");
  });

  test("the metadata lets errors in, and lets every result but a total spill", () => {
    const { allowErrorForDataTypeAny, functions } = functionMetadata("");
    const resultOf = (name) => functions.find((described) => described.name === name).result;
    expect([allowErrorForDataTypeAny, resultOf("BT.THB"), resultOf("BT.COST")]).toEqual([
      true,
      { dimensionality: "matrix" },
      {},
    ]);
  });

  test("a result has the shape that the metadata in force declares", () => {
    expect([call("THB", [[14]], [[13]]), call("THB", 14, 13), call("COST", [[4], [5]], null)]).toEqual([[[7]], 7, 10]);
  });

  test("an error in one cell stays in that cell, and an error alone is thrown", () => {
    const failed = new ExcelError("#N/A");
    expect(call("CSN", [[80], [failed]])).toEqual([
      [20],
      [new ExcelError("#N/A", expect.stringMatching("sn is the error #N/A"))],
    ]);
    expect(() => call("CSN", [[failed]])).toThrow();
  });
});

describe("in the playground", () => {
  test("a range spills, with an error only where its cell has one", async () => {
    const table = openTable();
    [4, "=1/0", "x", 6].forEach((rank, row) => table.type("Sheet1", { row, column: 1 }, rank));
    const values = await table.formulaResult("=BT.FSC(B1:B5, 15)");
    expect(values.map(([chance]) => chance)).toEqual([55, "#DIV/0!", "#VALUE!", 75, 15]);
  });

  test("a missing argument is named", async () => {
    const table = openTable();
    const messages = [];
    for (const formula of ["=BT.THB(14)", "=BT.CSN(1, 2)"]) {
      await table.formulaResult(formula);
      messages.push(table.tab("Sheet1").getRange(0, 0).getCellData().custom[MESSAGE_KEY]);
    }
    expect(messages).toEqual([
      "BT.THB also needs str. Write BT.THB(dex, str).",
      "BT.CSN takes at most 1 argument, not 2. Write BT.CSN(sn).",
    ]);
  });

  test.each([
    ["=bt.thb(", "BT.THB(dex, str) · dex: Dexterity (DEX)."],
    ["=BT.THB(MAX(1, 2), SUM(3, ", "BT.THB(dex, str) · str: Strength (STR)."],
    ['=1+BT.FSC(5, BT.GET(bt_Kay, "a, (b"), {4,3}, ', expect.stringMatching("· tertiaries:")],
    ["=BT.CSN(1, ", "BT.CSN(sn) · It takes no more arguments."],
    ["=BT.THB(14, 13)", ""],
    ["BT.THB(", ""],
  ])("typing %s explains the argument", (typed, help) => {
    expect(argumentHelp(typed)).toEqual(help);
  });
});

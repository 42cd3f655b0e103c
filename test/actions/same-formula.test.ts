import { addInCallsOn } from "../../src/actions/maintenance/add-in-calls";
import { sameFormula } from "../../src/actions/maintenance/same-formula";

test.each([
  ["a tab's name without quotes", "=Kay!$A$1+1", "='Kay'!$A$1+1"],
  ["case and spaces", "=sum( $a$1, 2 )", "=SUM($A$1,2)"],
  ["prefixes from a file", "=_xlfn.XLOOKUP(_xldudf_BT_SL(1,2),A1,B1)", "=XLOOKUP(BT.SL(1,2),A1,B1)"],
  ["a range with a row inserted", "=SUM($A$1:$B$10)", "=SUM($A$1:$B$9)"],
])("%s is no difference", (_, found, expected) => expect(sameFormula(found, expected)).toBe(true));

test.each([
  ["another key", '=XLOOKUP("HTK",A1:A9,B1:B9)', '=XLOOKUP("POW",A1:A9,B1:B9)'],
  ["another sheet", "=Kay!$A$1", "=Pat!$A$1"],
  ["another cell", "=$A$1", "=$A$2"],
  ["a shorter range", "=SUM(A1:A8)", "=SUM(A1:A9)"],
  ["a range that starts lower", "=SUM(A2:A10)", "=SUM(A1:A9)"],
  ["a tab whose name looks like a range", "='A1:B3'!A1", "='A1:B2'!A1"],
  ["a space in text", '="a b"', '="ab"'],
])("%s is a difference", (_, found, expected) => expect(sameFormula(found, expected)).toBe(false));

test("calls of the add-in are found in either spelling, and not in text", () => {
  const formulas = ["=1+bt.sl(1,2)", '="BT.SL(1,2)"', "=DEBT.X(1)", '=_xldudf_BT_SL(1,2)&"_xldudf_BT_"'];
  const sheet = { name: "Mine", values: [[0, 0, 0, 0]], typed: [formulas.map((formula) => ({ formula }))] };
  expect(addInCallsOn(sheet)).toEqual([
    { row: 0, column: 0, formula: "=1+bt.sl(1,2)", isStuck: false },
    { row: 0, column: 3, formula: '=BT.SL(1,2)&"_xldudf_BT_"', isStuck: true },
  ]);
});

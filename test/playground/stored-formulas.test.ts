import { mayUseArrays, storedFormula, typedFormula } from "../../src/sheets/core/stored-formulas";

const NEWER = new Set(["XLOOKUP", "IFNA", "FILTER"]);

test.each([
  ["=BT.SL(A1,BT.FSC(6))", "_xldudf_BT_SL(A1,_xldudf_BT_FSC(6))"],
  ["=IFNA(XLOOKUP(1,A:A,B:B),SUM(1))", "_xlfn.IFNA(_xlfn.XLOOKUP(1,A:A,B:B),SUM(1))"],
  ["=FILTER(A1:A3,B1:B3)", "_xlfn._xlws.FILTER(A1:A3,B1:B3)"],
  ["=\"BT.SL(\"&'BT.SL( x'!A1", "\"BT.SL(\"&'BT.SL( x'!A1"],
  ["=LET(a, hit, b, a*$A$1, b+a)+b", "_xlfn.LET(_xlpm.a, hit, _xlpm.b, _xlpm.a*$A$1, _xlpm.b+_xlpm.a)+b"],
  ["=LAMBDA(x,y,x+y)(1,2)", "_xlfn.LAMBDA(_xlpm.x,_xlpm.y,_xlpm.x+_xlpm.y)(1,2)"],
])("%s is stored as %s, and comes back", (typed, stored) => {
  expect(storedFormula(typed, NEWER)).toBe(stored);
  expect(typedFormula(stored)).toBe(typed);
});

test("only a formula of single cells and old functions is stored plainly", () => {
  expect(["_xldudf_BT_SL(1,2)", "SUM(A1:A3*2)", 'A1&":"'].map(mayUseArrays)).toEqual([true, true, false]);
});

import type { Character } from "../src/character/model/character";
import { BOOK_FACTORS, STATS } from "../src/rules/building/stats";
import { DEFAULT_RULES } from "../src/rules/house/house-rules";
import { formula, indices, type CellInput } from "../src/sheets/core/cells";
import type { Change } from "../src/sheets/core/changes";

export const NATIVE = { sheet: "Native", rank: 2, chance: 15 };

/** The same skill figures as an expert would build them: one MATCH for each name, and INDEX from there on. */
export function nativeSheet({ skills = [], stats }: Character): Change[] {
  const down = (column: string): string => `$${column}$1:$${column}$${skills.length}`;
  const stat = (code: string): string => `$AA$${STATS.findIndex((other) => other === code) + 1}`;
  const half = (cell: string): string => `MAX(0,(${cell}-2)/2)`;

  const rows = skills.map(
    ({ name, factor = "", rank = 0, general = "", secondaries = [], tertiaries = [] }, index): CellInput[] => {
      const row = index + 1;
      const formulas = [
        ...[..."DEFGH"].map((column) => `TRUNC(INDEX(${down("C")},MATCH(${column}${row},${down("A")},0)))`),
        `INDEX($AC$1:$AC$11,TRUNC(C${row})+1)`,
        `INDEX($X$1:$X$12,V${row})`,
        `INT(C${row}*10+3*(I${row}+J${row}+K${row})+L${row}+M${row}+TRUNC(O${row}))`,
        `INT(P${row}/4)`,
        `INT(IF(INDEX($Y$1:$Y$12,V${row})=1,$X$16,$X$17)+O${row}/10+U${row})`,
        `ROUNDUP(R${row}/2,0)`,
        `MAX(0,INT(R${row}/2))`,
        `TRUNC(C${row})-2+${[..."IJK"].map((column) => half(column + row)).join("+")}`,
        `MATCH(B${row},$W$1:$W$12,0)`,
      ];
      return [name, factor, rank, general, ...secondaries, ...tertiaries, ...formulas.map(formula)];
    },
  );
  const factors: CellInput[][] = [
    ...BOOK_FACTORS.map(({ code, basis, physicalShare }) => [
      code,
      formula(`${basis ? `(${stat(basis)}-10)*2+` : ""}SUMIF(${down("B")},"${code}",${down("N")})`),
      physicalShare,
    ]),
    ...Object.entries({
      TLF: "SUM(X1:X12)/10",
      PLF: "SUMPRODUCT(X1:X12,Y1:Y12)/10",
      MLF: "X13-X14",
      PSD: `(${stat("DSC")}+${stat("AGL")}-20)/2+X14/3+X13/20`,
      MSD: `(${stat("DSC")}+${stat("INT")}-20)/2+X15/3+X13/20`,
    }).map(([code, expression]) => [code, formula(expression), ""]),
  ];
  const put = (column: number, cells: CellInput[][]): Change => ({
    type: "cells",
    sheet: NATIVE.sheet,
    at: { row: 0, column },
    cells,
  });
  return [
    { type: "add sheet", sheet: NATIVE.sheet, rows: skills.length + 20, columns: 30 },
    put(0, rows),
    put(22, factors),
    put(
      25,
      STATS.map((code) => [code, stats[code]]),
    ),
    put(
      27,
      indices(0, 11).map((rank) => [rank, DEFAULT_RULES.factorAdditions[rank - 1] ?? 0]),
    ),
  ];
}

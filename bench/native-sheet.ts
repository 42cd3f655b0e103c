import type { Character } from "../src/character/character";
import { DEFAULT_RULES } from "../src/rules/house-rules";
import { BOOK_FACTORS, STATS } from "../src/rules/stats";
import { formula, indices, type CellInput } from "../src/sheets/cells";
import type { Change } from "../src/sheets/changes";

export const NATIVE = { sheet: "Native", rank: 2, chance: 15 };

/** The same skill figures as players build them by hand: a lookup for each supporting skill on each row. */
export function nativeSheet({ skills = [], stats }: Character): Change[] {
  const down = (column: string): string => `$${column}$1:$${column}$${skills.length}`;
  const stat = (code: string): string => `$Z$${STATS.findIndex((other) => other === code) + 1}`;
  const half = (cell: string): string => `MAX(0,(${cell}-2)/2)`;

  const rows = skills.map(
    ({ name, factor = "", rank = 0, general = "", secondaries = [], tertiaries = [] }, index): CellInput[] => {
      const row = index + 1;
      const formulas = [
        ...[..."DEFGH"].map((column) => `TRUNC(VLOOKUP(${column}${row},$A$1:$C$${skills.length},3,FALSE))`),
        `VLOOKUP(TRUNC(C${row}),$AA$1:$AB$11,2,FALSE)`,
        `VLOOKUP(B${row},$V$1:$X$12,2,FALSE)`,
        `INT(C${row}*10+3*(I${row}+J${row}+K${row})+L${row}+M${row}+TRUNC(O${row}))`,
        `INT(P${row}/4)`,
        `INT(IF(VLOOKUP(B${row},$V$1:$X$12,3,FALSE)=1,$W$16,$W$17)+O${row}/10+U${row})`,
        `ROUNDUP(R${row}/2,0)`,
        `MAX(0,INT(R${row}/2))`,
        `TRUNC(C${row})-2+${[..."IJK"].map((column) => half(column + row)).join("+")}`,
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
      TLF: "SUM(W1:W12)/10",
      PLF: "SUMPRODUCT(W1:W12,X1:X12)/10",
      MLF: "W13-W14",
      PSD: `(${stat("DSC")}+${stat("AGL")}-20)/2+W14/3+W13/20`,
      MSD: `(${stat("DSC")}+${stat("INT")}-20)/2+W15/3+W13/20`,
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
    put(21, factors),
    put(
      24,
      STATS.map((code) => [code, stats[code]]),
    ),
    put(
      26,
      indices(0, 11).map((rank) => [rank, DEFAULT_RULES.factorAdditions[rank - 1] ?? 0]),
    ),
  ];
}

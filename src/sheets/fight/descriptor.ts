import type { FightContent } from "../../formats/json/schemas/fight";
import { area, isFormula, positionsIn, type SheetCells, typedAt } from "../core/cells";
import type { SheetDescriptor } from "../core/descriptor";
import { fightLayoutOf } from "./layout";
import { FIGHT_LAYOUT_1 } from "./layout-1";
import { readLogRows } from "./log";
import { planFightSheet } from "./plan";
import { rebuild } from "./rebuild";

const read = (sheet: SheetCells): FightContent => ({ log: readLogRows(sheet) });

export const FIGHT_SHEET: SheetDescriptor<FightContent> = {
  kind: "fight",
  read,
  older: { 1: FIGHT_LAYOUT_1 },
  plan: planFightSheet,
  /** Its only formulas are links, each the sole record of where it points. What a check can find is a log that makes no fight. */
  computed(sheet) {
    const { headerRow, columns } = fightLayoutOf(sheet).log;
    rebuild(sheet.name, read(sheet));
    const links = positionsIn(area(headerRow + 1, columns.Sheet, sheet.values.length - headerRow - 1));
    const formulas = links.map((at) => ({ ...at, input: typedAt(sheet, at) })).filter(({ input }) => isFormula(input));
    return { formulas, spills: [] };
  },
};

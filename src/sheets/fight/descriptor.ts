import type { FightContent } from "../../formats/json/schemas/fight";
import { isFormula, type SheetCells, typedAt } from "../core/cells";
import type { SheetDescriptor } from "../core/descriptor";
import { columnOf } from "../core/table";
import { fightLayoutOf, logTableOf } from "./layout";
import { logRowsOn } from "./log";
import { OLDER_FIGHTS } from "./older";
import { planFightSheet } from "./plan";
import { replayLog } from "./replay";

const read = (sheet: SheetCells): FightContent => ({ log: logRowsOn(sheet, logTableOf(sheet)) });

export const FIGHT_SHEET: SheetDescriptor<FightContent> = {
  kind: "fight",
  read,
  older: OLDER_FIGHTS,
  plan: planFightSheet,
  /** The sheet's only formulas are links to characters, which cannot be recreated, so this only checks the log. */
  computed(sheet) {
    const { log } = fightLayoutOf(sheet);
    replayLog(sheet.name, read(sheet));
    const links = log.rows.map((row) => ({ row, column: columnOf(log, "Sheet") }));
    const formulas = links.map((at) => ({ ...at, input: typedAt(sheet, at) })).filter(({ input }) => isFormula(input));
    return { formulas, spills: [] };
  },
};

import { evaluate } from "../../character/evaluate/evaluate";
import { paperOf } from "../../character/report/paper";
import { checkEveryRow } from "../../formats/grid/character-ranges";
import { inPlayersOrder } from "../../formats/tables/skill-order";
import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { contentOf } from "../../sheets/core/descriptor";
import { FIGHT_SHEET } from "../../sheets/fight/descriptor";
import { planCharacterCopy, planFightCopy, planValuesCopy } from "../../sheets/print-copy";
import { transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";

/** A values-only copy, laid out to print. Gives the new sheet's name. */
export function makePrintCopy(workbook: Workbook, name: string): Promise<string> {
  return transact(workbook, { sheets: [name], formats: true, anyLayout: true }, (draft, snapshot) => {
    const kind = findByName(snapshot.entries, name)?.kind;
    if (!kind) throw new InputError(`"${name}" is not a Bardic Tales sheet. Open the one that you want copied.`);
    if (kind === "package")
      throw new InputError("Packages are printed together, in the setting's booklet. Find it under Share.");
    const copy = draft.claimSheetName(`${name.slice(0, 23)} (print)`);
    if (kind === "character") {
      const sheet = snapshot.character(name);
      checkEveryRow(sheet, snapshot.rules);
      draft.add(planCharacterCopy(copy, paperOf(evaluate(inPlayersOrder(sheet), snapshot.rules))));
    } else if (kind === "fight") {
      draft.add(planFightCopy(copy, name, contentOf(FIGHT_SHEET, snapshot.sheet(name, kind))));
    } else {
      draft.add(planValuesCopy(copy, snapshot.sheet(name, kind)));
    }
    draft.describe(`print copy of ${name}`);
    draft.show(copy);
    return copy;
  });
}

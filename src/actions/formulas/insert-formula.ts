import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { linkTo } from "../../sheets/character/link";
import {
  type Area,
  area,
  cellName,
  contains,
  isFormula,
  type Position,
  typedAt,
  valueAt,
} from "../../sheets/core/cells";
import type { SheetEntry } from "../../workbook/snapshot";
import { type Draft, transact } from "../../workbook/transaction/draft";
import { NeedsUpgrade, type Workbook } from "../../workbook/workbook";
import { draftMissingNames } from "../character/defined-names";

const EXAMPLE_NAMES = /\bbt_Kay(?:_Stats|_Skills)?\b/g;

export const readsCharacter = (formula: string): boolean => formula.match(EXAMPLE_NAMES) !== null;

export interface Target extends Position {
  sheet: string;
  /** The cell's current contents, as typed. */
  holds: string;
}

interface Insertion {
  formulaFor(withRules: boolean): string;
  /** The sheet of the character to read, unless the cell is on a character's own sheet. */
  character?: string;
  /** A filled cell that the user has agreed to replace. Left out, the formula is for the selected cell. */
  replacing?: Target;
}

/** Points an example's bt_Kay names at the character on `owner`, giving it names if it has none. */
function withNamesOf(owner: string | undefined, formula: string, target: Target, draft: Draft): string {
  if (!readsCharacter(formula)) return formula;
  if (owner === undefined) throw new InputError("This function reads a character. Add one first.");
  const { snapshot } = draft;
  const cells = snapshot.sheet(owner, "character");
  const link = snapshot.outdated.includes(owner) ? undefined : linkTo(cells);
  const names = draft.namesFor(owner, link?.name ?? owner);
  const byExample: Record<string, string> = {
    bt_Kay: names.short,
    bt_Kay_Stats: names.stats,
    bt_Kay_Skills: names.skills,
  };
  const used = formula.match(EXAMPLE_NAMES)?.map((example) => byExample[example] ?? example) ?? [];
  if (link) {
    if (owner === target.sheet && contains(link.layout.all, target))
      throw new InputError(
        `${cellName(target)} is part of ${names.short}, which the formula reads. Select a cell outside it.`,
      );
    draftMissingNames(draft, cells);
  } else if (!used.every((name) => findByName(snapshot.outline.names, name))) {
    throw new NeedsUpgrade(snapshot.outdated);
  }
  return formula.replace(EXAMPLE_NAMES, (example) => byExample[example] ?? example);
}

/** Puts a formula into a cell. A cell that is filled is left alone, and given back for the user to decide. */
export async function insertFormula(
  workbook: Workbook,
  { formulaFor, character, replacing }: Insertion,
): Promise<{ target: Target; inserted: boolean }> {
  const { sheet, row, column } = replacing ?? (await workbook.activeCell());
  const position = { row, column };
  const areas = ({ kind }: SheetEntry): Area[] | undefined => (kind === "character" ? undefined : [area(row, column)]);
  return transact(workbook, { sheets: [sheet, character ?? sheet], areas, anyLayout: true }, (draft, snapshot) => {
    const cells = findByName(snapshot.loaded, sheet);
    if (!cells) throw new InputError(`There is no sheet "${sheet}". It may have been renamed or deleted.`);
    const typed = typedAt(cells, position);
    const target = { sheet, ...position, holds: isFormula(typed) ? typed.formula : String(valueAt(cells, position)) };
    const owner = snapshot.namesOf("character").includes(sheet) ? sheet : character;
    const formula = withNamesOf(owner, formulaFor(snapshot.rulesAreNamed), target, draft);
    draft.describe(`the formula in ${cellName(position)}`);
    if (target.holds === formula) return { target, inserted: true };
    if (target.holds !== (replacing?.holds ?? "")) return { target, inserted: false };
    draft.edit(sheet, [{ ...position, input: { formula } }]);
    return { target, inserted: true };
  });
}

import type { Evaluated } from "../../character/evaluate/evaluate";
import type { SkillTable } from "../../formats/tables/skill-table";
import { InputError } from "../../input/errors";
import { type Part, startOf } from "../../sheets/character/formulas";
import { characterLayoutOf } from "../../sheets/character/layout";
import { locateInputs } from "../../sheets/character/read";
import { cellName, edit, indices, isFormula, locate, typedAt, valueAt } from "../../sheets/core/cells";
import { cellChanges, show } from "../../sheets/core/changes";
import { useOnRow } from "../../sheets/core/spills";
import { transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";

// Actions that change how a character's sheet is seen, and nothing about the character.

export const SKILL_ORDERS = ["name", "factor", "chance"] as const;
type SkillOrder = (typeof SKILL_ORDERS)[number];

const alphabetically = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;

/** The rows' indices in their new order. Rows with errors follow the valid ones, and empty rows come last. */
function sortedPlaces(rows: SkillTable["rows"], evaluated: Evaluated, order: SkillOrder): number[] {
  const skills = rows.flatMap((row, place) => {
    const found = row && useOnRow(row, evaluated);
    if (typeof found !== "object") return [];
    const { skill, chance } = found.use;
    return { place, name: skill.name, factor: skill.factor.code, chance: chance.value };
  });
  skills.sort(
    (first, second) =>
      ({ name: 0, factor: alphabetically(first.factor, second.factor), chance: second.chance - first.chance })[order] ||
      alphabetically(first.name, second.name),
  );
  const filled = [...rows.keys()].filter((place) => rows[place]);
  return [...new Set([...skills.map(({ place }) => place), ...filled, ...rows.keys()])];
}

/** Moves whole rows: the folded columns, the ticks and any column of the player's own go with their skill. */
export function sortSkills(workbook: Workbook, sheet: string, order: SkillOrder): Promise<void> {
  return transact(workbook, { sheets: [sheet] }, (draft, snapshot) => {
    const { cells, table, evaluated } = snapshot.character(sheet);
    const { skills, lists, resultColumn } = characterLayoutOf(cells);
    const { rows } = lists.skills;
    const moves = sortedPlaces(table.rows.slice(1), evaluated, order)
      .map((place, index) => ({ from: rows[place] ?? 0, to: rows[index] ?? 0 }))
      .filter(({ from, to }) => from !== to);
    const placed = moves.flatMap(({ from, to }) =>
      indices(skills.column, resultColumn - 1 - skills.column).flatMap((column) => {
        const source = { row: from, column };
        if (!isFormula(typedAt(cells, source))) return edit(cells, { row: to, column }, valueAt(cells, source));
        throw new InputError(
          `${cells.name}!${cellName(source)} holds a formula of yours, which cannot be moved. Replace it with its value first.`,
        );
      }),
    );
    draft.describe(`sorting ${evaluated.character.name}'s skills by ${order}`);
    draft.add(cellChanges(cells.name, placed, Infinity));
  });
}

/** Folds or unfolds the rarely used columns of the cards, the skills and the gear. */
export function foldRareColumns(workbook: Workbook, sheet: string, type: "fold" | "unfold"): Promise<void> {
  return transact(workbook, { sheets: [sheet] }, (draft, snapshot) => {
    const cells = snapshot.sheet(sheet, "character");
    const { skills, usedColumn } = characterLayoutOf(cells);
    const first = locate(cells, "Tertiary 1", { ...skills, rows: 1 }).column;
    draft.add([{ type, sheet, axis: "columns", first, count: usedColumn - first }]);
  });
}

/**
 * Jumps to a part of the sheet. It selects the empty column beside the heading, so that a stray key overwrites nothing.
 */
export function goTo(workbook: Workbook, sheet: string, part: Part): Promise<void> {
  return transact(workbook, { sheets: [sheet], anyLayout: true }, (draft, snapshot) => {
    const { inputs, layout } = locateInputs(snapshot.sheet(sheet, "character"));
    const { row, column } = startOf(inputs, part);
    draft.add([show(sheet, { row, column: (layout?.resultColumn ?? column) - 1 })]);
  });
}

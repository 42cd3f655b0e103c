import type { Evaluated } from "../../character/evaluate/evaluate";
import { distinctSkills } from "../../character/evaluate/known-skills";
import { skillUse } from "../../character/evaluate/skill-use";
import { FIGURE_NAMES, figureKey } from "../../character/model/figure-names";
import { type CellValue, isEmpty, labelKey, readNumber } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { MODIFIER } from "../../input/limits";
import { SAVE_NAMES } from "../../rules/building/saves";
import { SAVES } from "../../rules/building/stats";
import { skillKey } from "../../rules/house/skill-key";
import { isSkillRow } from "../grid/character-ranges";
import type { SkillTable } from "../tables/skill-table";

export interface PlayedTab {
  name: string;
  values: CellValue[][];
}

/** A label and the cell to its right. */
export interface Labelled {
  label: string;
  value: CellValue;
  row: number;
  column: number;
  place: string;
}

/** Also one that is stored as text. */
function numberIn(cell: CellValue | undefined): number | undefined {
  const number = isEmpty(cell) ? undefined : attempt(() => readNumber(cell, "", MODIFIER));
  return number instanceof InputError ? undefined : number;
}

export function labelledOn({ name, values }: PlayedTab): Labelled[] {
  return values.flatMap((cells, row) =>
    cells.flatMap((label, column) => {
      if (typeof label !== "string" || isEmpty(label)) return [];
      const next = cells[column + 1] ?? "";
      // A wide label may be merged over two columns.
      const value = numberIn(isEmpty(next) ? cells[column + 2] : next) ?? next;
      return { label: label.trim(), value, row, column, place: `${name}, row ${row + 1}` };
    }),
  );
}

const OLD_NAMES = new Map([
  ["pspeed", "PSD"],
  ["mspeed", "MSD"],
  ["overbearmod", "OVBMOD"],
]);
const keyOf = (label: string): string => OLD_NAMES.get(labelKey(label).replace(/[. ]/g, "")) ?? figureKey(label);
const isFactorCode = (cell: unknown): boolean => /^(?!MDF|DEF|[TPM]LF)[A-Z]{2,3}F$/.test(String(cell).trim());

export interface LabelledFigure extends Labelled {
  key: string;
  /** A factor's code listed under P.Speed or M.Speed gives the speed of its skills, not the factor. */
  isSpeed: boolean;
}

export function figuresLabelledOn(tab: PlayedTab): LabelledFigure[] {
  function isUnderSpeed({ row, column }: Labelled): boolean {
    const heading = tab.values
      .slice(0, row)
      .findLast((cells) => !isEmpty(cells[column]) && !isFactorCode(cells[column]));
    return ["PSD", "MSD"].includes(keyOf(String(heading?.[column])));
  }
  return labelledOn(tab).flatMap((entry) => {
    const key = keyOf(entry.label);
    if (!/\d/.test(String(entry.value)) || !(FIGURE_NAMES.has(key) || isFactorCode(key))) return [];
    return { ...entry, key, isSpeed: isFactorCode(key) && isUnderSpeed(entry) };
  });
}

/** The results that a player's workbook showed when it was last saved. */
export interface StoredFigures {
  figures: Record<string, number>;
  skills: { name: string; chance?: number; spd?: number }[];
}

/** A save heads its group of skills, one of which may share its name. */
function savesOn(tab: PlayedTab): [string, number][] {
  const entries = labelledOn(tab);
  return SAVES.flatMap((save) => {
    const found = entries.find(({ label }) => labelKey(label).replace(/ save$/, "") === labelKey(SAVE_NAMES[save]));
    return typeof found?.value === "number" ? [[`${save} save`, found.value]] : [];
  });
}

export function storedFiguresIn(
  figureTabs: readonly PlayedTab[],
  saves: PlayedTab,
  skillRows: readonly CellValue[][],
  table: SkillTable,
): StoredFigures {
  const labelled = figureTabs.flatMap(figuresLabelledOn).filter(({ isSpeed }) => !isSpeed);
  const headers = (skillRows[table.headerRow] ?? []).map(labelKey);
  const under = (header: string, row: number): number | undefined =>
    numberIn(skillRows[row]?.[headers.indexOf(header)]);
  const skills = distinctSkills(
    table.rows.flatMap((read, row) => (isSkillRow(read) ? { ...read.skill, row } : [])),
  ).map(({ name, row }) => ({ name, chance: under("base", row), spd: under("spd", row) }));
  const figures = [
    ...labelled.flatMap(({ key, value }) => (typeof value === "number" ? [[key, value]] : [])),
    ...savesOn(saves),
  ];
  return { figures: Object.fromEntries(figures.toReversed()), skills };
}

export interface StoredDifference {
  name: string;
  theirs: number;
  ours: number;
}

/** Their workbooks keep fractions that the book rounds down, which is no difference in play. */
function difference(name: string, theirs: number | undefined, ours: number | undefined): StoredDifference[] {
  if (theirs === undefined || ours === undefined) return [];
  return Math.abs(theirs - ours) < 0.005 || Math.floor(theirs + 1e-9) === ours ? [] : [{ name, theirs, ours }];
}

export function storedDifferences(
  stored: StoredFigures,
  evaluated: Evaluated,
): Record<"figures" | "skills", StoredDifference[]> {
  return {
    figures: [...evaluated.figures.workings].flatMap(([key, { value }]) => difference(key, stored.figures[key], value)),
    skills: stored.skills.flatMap(({ name, chance, spd }) => {
      const skill = evaluated.skills.get(skillKey(name));
      if (!skill) return [];
      const use = skillUse(evaluated, skill);
      return [
        ...difference(`${name}, chance`, chance, use.chance.value),
        ...difference(`${name}, SPD`, spd, use.spd.value),
      ];
    }),
  };
}

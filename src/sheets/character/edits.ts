import type { Condition, SkillPackage } from "../../character/character";
import { distinctSkills } from "../../character/known-skills";
import { isEmpty } from "../../input/cells";
import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { skillKey } from "../../rules/skill-list";
import { isGrantOnly, isSkillRow } from "../../templates/character-ranges";
import { CONDITION_FIELDS } from "../../templates/detail-fields";
import { grantsText } from "../../templates/grants";
import type { SkillHeader } from "../../templates/skill-columns";
import type { SkillRow } from "../../templates/skill-table";
import { findStatsField, packageLabel, packageNamedBy } from "../../templates/stats-block";
import { beside, edit, indices, type Placed, type Position, typedAt, valuesIn } from "../cells";
import type { CharacterSheet } from "./read";

// Edits touch single cells, so whatever else a player has typed stays where it is.

function skillCell({ layout, cells }: CharacterSheet, index: number, header: SkillHeader): Position {
  const offset = layout.skillColumns.get(header);
  if (offset === undefined)
    throw new InputError(`The skill list on "${cells.name}" has lost its "${header}" column. Undo that change.`);
  return { row: layout.skills.row + index, column: layout.skills.column + offset };
}

function rowsOfSkill({ table }: CharacterSheet, name: string): { index: number; row: SkillRow }[] {
  return table.rows.flatMap((row, index) =>
    isSkillRow(row) && skillKey(row.skill.name) === skillKey(name) ? { index, row } : [],
  );
}

/** Empty rows of the skill list: those after the last skill, and then any gaps. */
function freeSkillRows(sheet: CharacterSheet): number[] {
  const { skills } = sheet.layout;
  const isFree = (index: number): boolean =>
    indices(skills.column, skills.columns).every(
      (column) => typedAt(sheet.cells, { row: skills.row + index, column }) === "",
    );
  const free = indices(1, skills.rows - 2).filter(isFree);
  const last = sheet.table.rows.findLastIndex(Boolean);
  return [...free.filter((index) => index > last), ...free.filter((index) => index < last)];
}

function packageRowEdits({ cells, layout }: CharacterSheet, name: string, design: SkillPackage | undefined): Placed[] {
  const rows = valuesIn(cells, layout.stats);
  const listedAt = rows.findIndex(([label]) => sameName(packageNamedBy(label) ?? "", name));
  const lastFixed = rows.findLastIndex(([label]) => findStatsField(label));
  const index = listedAt >= 0 || !design ? listedAt : rows.findIndex((row, at) => at > lastFixed && row.every(isEmpty));
  if (index < 0 && design)
    throw new InputError(
      `"${cells.name}" has no empty row under "Packages, advantages, adjustments". Insert one there, and try again.`,
    );
  if (index < 0) return [];
  const label = { row: layout.stats.row + index, column: layout.stats.column };
  return [
    ...edit(cells, label, design ? packageLabel(design.name) : ""),
    ...edit(cells, beside(label), design?.type ?? ""),
  ];
}

/** Gives the character `design` in place of any package called `name`; with no design, removes that package. */
export function packageEdits(sheet: CharacterSheet, name: string, design: SkillPackage | undefined): Placed[] {
  const { cells, table } = sheet;
  const pending = new Map(distinctSkills(design?.skills ?? []).map((skill) => [skillKey(skill.name), skill]));
  const set = (index: number, header: SkillHeader, value: string | number): Placed[] =>
    edit(cells, skillCell(sheet, index, header), value);
  const edits = packageRowEdits(sheet, name, design);

  table.rows.forEach((row, index) => {
    if (row instanceof InputError)
      throw new InputError(`${sheet.places.skillsRow(index)}: ${row.message} Put that right first.`);
    if (!row) return;
    const given = pending.get(skillKey(row.skill.name));
    pending.delete(skillKey(row.skill.name));
    const kept = row.grants.filter(({ packageName }) => !sameName(packageName, name));
    if (!given && kept.length === row.grants.length) return;
    const grants = given && design ? [...kept, { packageName: design.name, rank: given.rank }] : kept;
    edits.push(...set(index, "Packages", grantsText(grants)));
    // A row with no rank belongs to its packages and goes with them, so a row that the player began is given rank 0.
    if (row.grants.length === 0 && isGrantOnly({ ...row, grants })) edits.push(...set(index, "Rank", 0));
    if (grants.length === 0 && isGrantOnly(row)) edits.push(...set(index, "Skill", ""), ...set(index, "Factor", ""));
  });

  const free = freeSkillRows(sheet);
  if (pending.size > free.length)
    throw new InputError(`"${cells.name}" has room for ${free.length} more skills, and this needs ${pending.size}.`);
  [...pending.values()].forEach((skill, order) => {
    const index = free[order] ?? 0;
    edits.push(
      ...set(index, "Skill", skill.name),
      ...set(index, "Factor", skill.factor ?? ""),
      ...set(index, "Packages", grantsText([{ packageName: design?.name ?? name, rank: skill.rank }])),
    );
  });
  return edits;
}

export function rankEdits(sheet: CharacterSheet, name: string, rank: number): Placed[] {
  const [counted] = rowsOfSkill(sheet, name).sort(
    (first, second) => (second.row.skill.rank ?? 0) - (first.row.skill.rank ?? 0),
  );
  if (!counted)
    throw new InputError(`"${name}" is not on the sheet "${sheet.cells.name}". Type it into the skill list first.`);
  return edit(sheet.cells, skillCell(sheet, counted.index, "Rank"), rank);
}

export function detailEdits({ cells, layout }: CharacterSheet, key: string, value: string | number): Placed[] {
  const index = valuesIn(cells, layout.stats).findIndex(([label]) => findStatsField(label)?.key === key);
  if (index >= 0) return edit(cells, { row: layout.stats.row + index, column: layout.stats.column + 1 }, value);
  if (value === "") return [];
  throw new InputError(
    `"${cells.name}" has no row for ${findStatsField(key)?.label ?? key} among its stats. Type that label into an empty row there.`,
  );
}

export function conditionEdits(sheet: CharacterSheet, condition: Required<Condition>): Placed[] {
  return CONDITION_FIELDS.flatMap(({ key }) => {
    const value = condition[key as keyof Condition];
    return value === (sheet.character[key] ?? 0) ? [] : detailEdits(sheet, key, value || "");
  });
}

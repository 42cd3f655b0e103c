import { implementFor, isCarried } from "../../character/evaluate/equipment";
import { type Evaluated, evaluate } from "../../character/evaluate/evaluate";
import type { KnownSkill } from "../../character/evaluate/known-skills";
import type { SkillUse } from "../../character/evaluate/skill-use";
import type { Item } from "../../character/model/character";
import { namedItem } from "../../formats/grid/character-blocks";
import type { CharacterRanges } from "../../formats/grid/character-ranges";
import { INPUT_LABELS } from "../../formats/grid/input-area";
import { readNamedCharacter } from "../../formats/grid/named-character";
import { type FieldRow, hasEntries, readFieldTable } from "../../formats/tables/field-table";
import { ITEM_FIELDS } from "../../formats/tables/gear-fields";
import type { SkillRow } from "../../formats/tables/skill-table";
import type { CellValue, RawGrid } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { RANK } from "../../input/limits";
import { rankPrice } from "../../rules/building/ranks";
import { exact, truncate } from "../../rules/core/rounding";
import { added, type Working } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import { criticalSuccessNumber } from "../../rules/rolling/success";
import { allProblems, briefWarning, NOT_APPLICABLE, padded, useOnRow, usedRows, WARNING_MARK } from "../core/spills";
import { CARD_TERMS, cardRow } from "./cards";
import { SUMMARY_COLUMNS, type SummaryLine, summaryOfFigures, summaryOfProblems } from "./summary";

// The tables that a character sheet's three spilling functions return. Users index into them, so columns are only added.

export const SKILL_COLUMNS = ["Notes", "DAM", "SPD", "INIT", "ACT", "CSN", "Points", "Next", "Rank", "Chance"] as const;
export type SkillColumn = (typeof SKILL_COLUMNS)[number];
export const GEAR_COLUMNS = ["Notes", "", "", "", "Damage", "WSD", "Diff.", "Use", "Armour", "Pounds"] as const;

/** Undefined at the highest rank. */
export function nextRankPrice({ rank, cost, packagePoints }: KnownSkill, rules: HouseRules): Working | undefined {
  const next = truncate(rank) + 1;
  if (next > RANK.max) return undefined;
  return added([
    [`Price of rank ${next}`, rankPrice(next, rules)],
    ["Package points", -packagePoints],
    ["Points already spent", -cost],
  ]);
}

/** What the row takes from elsewhere: its factor from the Rules sheet, and its packages with the helpers that they name. */
function noteOn({ skill: entry, grants }: SkillRow, { skill, ranks }: SkillUse): string {
  const taught = [
    ...(entry.general || !ranks.general ? [] : [ranks.general]),
    ...(entry.secondaries ? [] : ranks.secondaries),
  ].map(([name]) => name);
  return [
    ...(entry.factor ? [] : [skill.factor.code]),
    ...(taught.length > 0 ? [`with ${taught.join(", ")}`] : []),
    ...grants.map(({ packageName }) => packageName),
  ].join(" · ");
}

function skillResults(row: SkillRow | InputError, evaluated: Evaluated): CellValue[] {
  const found = useOnRow(row, evaluated);
  if (typeof found === "string") return [found];
  const { use, flag } = found;
  const results: Record<SkillColumn, CellValue> = {
    Notes: flag ? `${WARNING_MARK} ${flag}` : noteOn(found.row, use),
    DAM: use.dam.value,
    SPD: use.spd.value,
    INIT: use.init.value,
    ACT: use.act.value,
    CSN: criticalSuccessNumber(use.chance.value),
    Points: use.skill.cost,
    Next: nextRankPrice(use.skill, evaluated.rules)?.value ?? NOT_APPLICABLE,
    Rank: use.skill.rank,
    Chance: use.chance.value,
  };
  return SKILL_COLUMNS.map((column) => results[column]);
}

/** A row for each row of the skills range, so that the results line up beside it. */
export function skillRowsTable({ character, table }: CharacterRanges, rules: HouseRules): CellValue[][] {
  const evaluated = evaluate(character, rules);
  const rows = usedRows(table).map((row) => (row ? skillResults(row, evaluated) : []));
  rows[table.headerRow] = [...SKILL_COLUMNS];
  return rows.map((row) => padded(row, SKILL_COLUMNS.length));
}

function itemResults({ entry, faults: [fault] }: FieldRow<Item>, rules: HouseRules): CellValue[] {
  if (fault) return [briefWarning(fault.error)];
  if (!hasEntries(entry) || entry.name === INPUT_LABELS.gearEnd) return [];
  const item = namedItem(entry);
  const implement = attempt(() => implementFor(item, rules));
  if (implement instanceof InputError) return [briefWarning(implement)];
  const { damage = "", wsd = "", diffMod, use, piercing } = implement;
  const { weight, quantity = 1, absorption = "" } = item;
  const isUsed = damage !== "" || wsd !== "" || diffMod !== 0;
  const asWeapon = isUsed ? [damage, wsd, diffMod, piercing ? "pierce" : use] : padded([], 4);
  const carried = isCarried(item) ? [absorption, weight === undefined ? "" : exact(weight * quantity)] : [];
  const note = item.leftBehind ? "Left behind" : (item.fromPackage ?? "");
  return [...padded([note], GEAR_COLUMNS.indexOf("Damage")), ...asWeapon, ...carried];
}

export function gearRowsTable(gear: RawGrid, rules: HouseRules): CellValue[][] {
  const rows = readFieldTable<Item>(gear, ITEM_FIELDS).rows.map((row) => itemResults(row, rules));
  const used = rows.slice(0, rows.findLastIndex(({ length }) => length > 0) + 1);
  return [[...GEAR_COLUMNS], ...used].map((row) => padded(row, GEAR_COLUMNS.length));
}

function workedOut(inputs: RawGrid): { lines: SummaryLine[]; cards: CellValue[][] } {
  const named = readNamedCharacter(inputs);
  if (!named)
    throw new InputError(
      `The inputs must start at a cell that says "${INPUT_LABELS.top}", in the thin row above the cards.`,
    );
  const evaluated = evaluate(named.ranges.character, named.rules);
  return {
    lines: [...summaryOfProblems(allProblems(named.ranges, evaluated)), ...summaryOfFigures(named.ranges, evaluated)],
    cards: named.ranges.cards.map((card) => cardRow(card, named.ranges, evaluated)),
  };
}

/** The summary, and beside it a row for each card. An error would be only a hover message, so bad input becomes a problem. */
export function sheetTable(inputs: RawGrid): CellValue[][] {
  const found = attempt(() => workedOut(inputs));
  const { lines, cards } =
    found instanceof InputError ? { lines: summaryOfProblems([found.message]), cards: [] } : found;
  const rows = Array.from({ length: Math.max(lines.length, cards.length) }, (_, index) => {
    const { key = "", value = "", name = "", remark = "" } = lines[index] ?? {};
    return [key, value, name, remark, ...padded(cards[index] ?? [], CARD_TERMS.length)];
  });
  return [[...SUMMARY_COLUMNS, ...CARD_TERMS], ...rows];
}

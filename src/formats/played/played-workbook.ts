import { factorOf } from "../../character/evaluate/known-skills";
import { type Character, type Skill, withoutBlanks } from "../../character/model/character";
import { type CellValue, isBlank, isEmpty, labelKey, shown } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import type { HouseRules } from "../../rules/house/house-rules";
import { readWithAliases } from "../grid/aliases";
import { filledCells, isStatLabel } from "../grid/grids";
import { findSkillHeader } from "../tables/skill-columns";
import { findStatsField, readStatsBlock } from "../tables/stats-block";
import {
  figuresLabelledOn,
  type Labelled,
  labelledOn,
  type PlayedTab,
  type StoredFigures,
  storedFiguresIn,
} from "./played-figures";

/*
 * The workbooks in which the game's own players kept their characters. All have the same tabs, with the blocks in
 * different places, so everything is found by its label.
 */

export interface PlayedWorkbook {
  /** Its skills may have factors that the rules do not know. */
  character: Character;
  warnings: string[];
  stored: StoredFigures;
}

const tabNamed = (tabs: readonly PlayedTab[], name: string): PlayedTab | undefined =>
  tabs.find((tab) => labelKey(tab.name) === labelKey(name));

export const isPlayedWorkbook = (tabs: readonly PlayedTab[]): boolean =>
  ["Stats", "Skill Input"].every((name) => tabNamed(tabs, name));

/** A row for our own block of stats. */
interface StatsRow {
  place: string;
  cells: [label: string, value: CellValue];
}

const rowFor = ({ place, value }: Labelled, label: string): StatsRow => ({ place, cells: [label, value] });
const squeezed = (label: string): string => labelKey(label).replaceAll(" ", "");

/** The first text above the stats, unless it is their heading. */
function nameOn({ values }: PlayedTab): string {
  const above = values.slice(0, values.findIndex((cells) => cells.some(isStatLabel)) + 1);
  const [first, second] = above.map(filledCells).find((cells) => cells.length > 0) ?? [];
  const name = findStatsField(first)?.key === "name" ? second : first;
  const isHeading = isStatLabel(name) || /^stat(istic)?s$/.test(labelKey(name));
  return isHeading ? "" : String(name ?? "").slice(0, LIMITS.nameLength);
}

const SHOWN_ON_STATS = ["height", "weight", "age", "sex", "appearance", "wealth", "status"];

/** Where a label comes twice, the first is the one that the player reads. */
function rowsFromStats(tab: PlayedTab): StatsRow[] {
  const wanted = labelledOn(tab).filter(
    ({ label, value }) => isStatLabel(label) || (SHOWN_ON_STATS.includes(labelKey(label)) && !isBlank(value)),
  );
  const keyOf = ({ label }: Labelled): string => findStatsField(label)?.key ?? labelKey(label);
  return wanted
    .filter((entry, index) => wanted.findIndex((other) => keyOf(other) === keyOf(entry)) === index)
    .map((entry) => rowFor(entry, entry.label));
}

const MISC_DETAILS = new Map([
  ["mdfracialbase", "Racial MDF base"],
  ["weight", "WGT_DIFF"],
  ["deftert1", "DEF tertiary 1"],
  ["deftert2", "DEF tertiary 2"],
  ["mdftert1", "MDF tertiary 1"],
  ["mdftert2", "MDF tertiary 2"],
]);

/** Misc Input mirrors Stats, but its figures are amounts to add. Its stats are those before any rise, and are not used. */
function rowsFromMisc(tab: PlayedTab, warnings: string[]): StatsRow[] {
  const details = labelledOn(tab).flatMap((entry) => {
    const label = MISC_DETAILS.get(squeezed(entry.label));
    if (!label || isBlank(entry.value) || labelKey(entry.value) === "nullskill") return [];
    if (!label.includes("tertiary") || typeof entry.value === "string") return rowFor(entry, label);
    warnings.push(`${entry.place}: ${entry.label} is ${entry.value}, and was left out. Name its skill as ${label}.`);
    return [];
  });
  const adjustments = figuresLabelledOn(tab).flatMap((entry) => {
    if (entry.value === 0 || entry.key === "WGT") return [];
    // Their Dash is our MVM, which the slower gaits follow.
    if (!entry.isSpeed) return rowFor(entry, `${entry.key === "Dash" ? "MVM" : entry.key} adjust`);
    warnings.push(
      `${entry.place}: ${entry.value} on the speed of ${entry.key} skills was left out. If it belongs on the factor, add a row "${entry.key} adjust".`,
    );
    return [];
  });
  return [...details, ...adjustments];
}

/** Players wrote about their magic items under the inputs. */
function notesOn({ values }: PlayedTab): string {
  const isSentence = (cell: CellValue): boolean => String(cell).trim().split(" ").length > 3;
  return values
    .flat()
    .filter(isSentence)
    .map((cell) => String(cell).trim())
    .join("\n");
}

/** Ignores the results to the right of the inputs, which remain on a row after its skill has been deleted. */
function skillRowsOn({ values }: PlayedTab): CellValue[][] {
  const { row: headerRow, columns } = findSkillHeader(values);
  const names = [columns.get("Skill"), columns.get("Alias")];
  const isUnused = (cells: CellValue[]): boolean =>
    names.every((column) => isBlank(cells[column ?? -1])) && isBlank(cells[columns.get("Rank") ?? -1]);
  const isHeading = (cells: CellValue[]): boolean =>
    (["Factor", "Rank"] as const).every((header) => isEmpty(cells[columns.get(header) ?? -1]));
  return values.map((cells, row) => (row > headerRow && (isUnused(cells) || isHeading(cells)) ? [] : cells));
}

/** Only the nine stats are needed. Anything else that cannot be read is named, and left out. */
function readable(rows: readonly StatsRow[], warnings: string[]): StatsRow[] {
  const nine = rows.filter(({ cells: [label] }) => isStatLabel(label));
  function faultIn(tried: readonly StatsRow[]): InputError | undefined {
    const read = attempt(() =>
      readStatsBlock(
        tried.map(({ cells }) => cells),
        (row) => tried[row]?.place ?? "",
      ),
    );
    return read instanceof InputError ? read : undefined;
  }
  if (faultIn(nine)) return nine;
  const kept = [...nine];
  for (const row of rows.filter((other) => !nine.includes(other))) {
    const fault = faultIn([...kept, row]);
    if (fault) warnings.push(`${fault.message} It was left out.`);
    else kept.push(row);
  }
  return kept;
}

export function readPlayedWorkbook(tabs: readonly PlayedTab[], rules: HouseRules): PlayedWorkbook {
  const tab = (name: string): PlayedTab => tabNamed(tabs, name) ?? { name, values: [] };
  const warnings: string[] = [];
  const stats = readable([...rowsFromStats(tab("Stats")), ...rowsFromMisc(tab("Misc Input"), warnings)], warnings);
  const skills = skillRowsOn(tab("Skill Input"));
  const { character, table, problems, badRows } = readWithAliases(
    stats.map(({ cells }) => cells),
    skills,
    { statsRow: (row) => stats[row]?.place ?? "", skillsRow: (row) => `Skill Input, row ${row + 1}` },
  );
  const lacksFactor = (skill: Skill): boolean => !skill.factor && factorOf(skill, rules) instanceof InputError;
  return {
    character: {
      ...withoutBlanks({
        ...character,
        skills: character.skills?.filter((skill) => !lacksFactor(skill)),
        notes: notesOn(tab("Misc Input")),
      }),
      name: nameOn(tab("Stats")).trim(),
    },
    warnings: [
      ...problems,
      ...warnings,
      ...badRows.map((fault) => `${fault} The row was left out.`),
      ...(character.skills ?? [])
        .filter(lacksFactor)
        .map(({ name }) => `${shown(name)} has no factor, and was left out.`),
    ],
    stored: storedFiguresIn([tab("Stats"), tab("Factors")], tab("Saving Throws"), skills, table),
  };
}

import type { Character } from "../../character/model/character";
import { isEmpty, labelKey, shown } from "../../input/cells";
import { InputError } from "../../input/errors";
import { listed } from "../../input/wording";
import { findFactor } from "../../rules/building/stats";
import type { HouseRules } from "../../rules/house/house-rules";
import { ignoredColumns } from "../tables/headings";
import { isSkillHeader, SKILL_HEADERS, skillColumnsIn } from "../tables/skill-columns";
import { findStatsField } from "../tables/stats-block";
import { readWithAliases } from "./aliases";
import { checkEveryRow } from "./character-ranges";
import {
  checkWidth,
  filledCells,
  isStatLabel,
  type NamedGrid,
  type PlacedRow,
  placedRows,
  startsWithTotal,
  statsNamedIn,
} from "./grids";
import { SideTables } from "./side-tables";

/** The value column is the one headed "Value", or else the nearest with a number, after the labels or just before. */
function statPairs(rows: readonly PlacedRow[]): PlacedRow[] {
  const across = rows.findIndex(({ cells }) => cells.filter(isStatLabel).length > 4);
  const [labels, values] = across < 0 ? [] : [rows[across], rows[across + 1]];
  if (labels && values) {
    const pairs = labels.cells.map((label, column) => ({ ...values, cells: [label, values.cells[column]] }));
    return [...pairs, ...statPairs(rows.filter((row) => row !== labels && row !== values))];
  }
  const firstStat = rows.find(({ cells }) => cells.some(isStatLabel))?.cells ?? [];
  const labelColumn = Math.max(0, firstStat.findIndex(isStatLabel));
  const isValueHeader = (cell: unknown): boolean => ["value", "score"].includes(labelKey(cell));
  const headed = rows.map(({ cells }) => cells.findIndex(isValueHeader)).find((column) => column >= 0);
  const numbers = firstStat.flatMap((cell, column) => (/^\s*\d/.test(String(cell)) ? column : []));
  const isLast = firstStat.slice(labelColumn + 1).every(isEmpty);
  const valueColumn =
    headed ??
    numbers.find((column) => column > labelColumn) ??
    (isLast && numbers.includes(labelColumn - 1) ? labelColumn - 1 : labelColumn + 1);
  return rows
    .filter(({ cells }) => !cells.some(isValueHeader))
    .map((row) => ({ ...row, cells: [row.cells[labelColumn], row.cells[valueColumn]] }));
}

function partsOf(grid: NamedGrid, sideTables: SideTables): Record<"stats" | "skills", PlacedRow[]> {
  const whole = placedRows(grid);
  const placed = sideTables.takeFrom(whole);
  const headerRow = placed.findIndex(({ cells }) => isSkillHeader(cells));
  const header = placed[headerRow]?.cells;
  if (!header) {
    if (placed.some(({ cells }) => cells.some(findStatsField))) return { stats: placed, skills: [] };
    if (placed.length < whole.length) return { stats: [], skills: [] };
    throw new InputError(
      `${grid.name} holds neither stats (rows like "STR, 13") nor a skill table (headed Skill, Factor, Rank).`,
    );
  }
  const above = placed.slice(0, headerRow);
  const table = placed.slice(headerRow);
  const used = [...skillColumnsIn(header).values()];
  const isOutside = (column: number): boolean => column < Math.min(...used) || column > Math.max(...used);
  const outside = (row: PlacedRow): PlacedRow => ({
    ...row,
    cells: row.cells.map((cell, column) => (isOutside(column) ? cell : "")),
  });
  const countStats = (candidates: PlacedRow[]): number =>
    candidates.filter(({ cells }) => cells.some(isStatLabel)).length;
  if (countStats(table.map(outside)) > 4) return { stats: [...above, ...table.map(outside)], skills: table };

  // Below the table, a stat is a label with one value; "Strength, PCF, 3" is a skill.
  const isPair = ({ cells }: PlacedRow): boolean => filledCells(cells).length === 2 && cells.some(findStatsField);
  const statsFrom = countStats(table.filter(isPair)) > 4 ? table.findIndex(isPair) : table.length;
  for (const row of table.slice(1, statsFrom)) checkWidth(row, header);
  const hasStatsAbove = above.some(({ cells }) => cells.some(findStatsField));
  return { stats: [...(hasStatsAbove ? above : []), ...table.slice(statsFrom)], skills: table.slice(0, statsFrom) };
}

/** Headings of results, ours and those of the players' own workbooks. They are worked out again, so nothing is lost. */
const RESULT_HEADING =
  /^(chance|base|crit|cs[nf]|cfn|[frb]sc|spd|init|act|dam(age)?|cost|points|total|(factor )?eff|eep roll|(gen|sec|tert?) ?rank)$/;

function ignoredSkillColumns({ place, cells }: PlacedRow): string[] {
  const columns = skillColumnsIn(cells);
  const used = [...columns.values()];
  const isApart = (column: number): boolean =>
    cells.slice(column, Math.min(...used)).some(isEmpty) || cells.slice(Math.max(...used), column).some(isEmpty);
  const headings = cells.map((cell, column) =>
    isApart(column) || cells.slice(column - 1, column + 1).some(findStatsField) || RESULT_HEADING.test(labelKey(cell))
      ? ""
      : cell,
  );
  const lacking = SKILL_HEADERS.filter((heading) => !columns.has(heading));
  return ignoredColumns(headings, used, lacking).map((warning) => `${place}: ${warning}`);
}

/** Recognises another game's sheet, which shares only a few stats, rather than list everything that it lacks. */
function refuseOtherGames(grids: readonly NamedGrid[]): void {
  const stats = statsNamedIn(grids.flatMap(({ rows }) => rows.flat()));
  if (stats.length === 3 || stats.length === 4)
    throw new InputError(
      `${listed(grids.map(({ name }) => name))} looks like a character of another game. Of the nine stats of Bardic Tales it has only ${listed(stats)}.`,
    );
}

/** Reads a block of labels and values, a skill table, and any gear, action cards and notes, from one grid or several. */
export function characterFromGrids(
  grids: readonly NamedGrid[],
  rules: HouseRules,
): { character: Character; warnings: string[] } {
  refuseOtherGames(grids);
  const sideTables = new SideTables();
  const parts = grids.map((grid) => partsOf(grid, sideTables));
  const stats = parts.flatMap((part) => statPairs(part.stats));
  const tableRows = parts.flatMap((part) => part.skills);
  // A line of text on its own, such as "Combat skills", is a heading.
  const isHeading = ({ cells }: PlacedRow): boolean => filledCells(cells).length === 1;
  const isTotal = ({ cells }: PlacedRow): boolean =>
    startsWithTotal(cells) && !cells.some((cell) => findFactor(String(cell), rules.factors));
  const skills = tableRows.filter((row) => !isHeading(row) && !isTotal(row));
  const read = readWithAliases(
    stats.map(({ cells }) => cells),
    skills.map(({ cells }) => cells),
    {
      statsRow: (row) => stats[row]?.place ?? "",
      skillsRow: (row) => skills[row]?.place ?? "",
    },
  );
  checkEveryRow(read, rules);
  const nameColumn = read.table.columns.get("Skill") ?? 0;
  const skipped = tableRows
    .filter((row) => isHeading(row) && !isEmpty(row.cells[nameColumn]))
    .map(({ place, cells }) => `${place}: ${shown(cells[nameColumn])} has no factor or rank, and was left out.`);
  const ignored = parts.flatMap((part) => part.skills.slice(0, 1).flatMap(ignoredSkillColumns));
  return {
    character: { ...read.character, ...sideTables.found },
    warnings: [...read.problems, ...skipped, ...ignored, ...sideTables.warnings],
  };
}

import { filledCells, holdsStats, type NamedGrid, statsNamedIn } from "../../formats/grid/grids";
import { isSideTableHeader } from "../../formats/grid/side-tables";
import {
  decodeFile,
  gridOf,
  importCells,
  importCharacter,
  importFiles,
  importGrids,
  importPlayed,
  isJson,
  nameFromFile,
} from "../../formats/import";
import type { Imported } from "../../formats/imported";
import { newlyListedGear } from "../../formats/older/rules-version-2";
import { isPlayedWorkbook } from "../../formats/played/played-workbook";
import { sharedIdOf } from "../../formats/sharing/shared-copy";
import { isSkillHeader } from "../../formats/tables/skill-columns";
import { findStatsField } from "../../formats/tables/stats-block";
import { attempt, InputError, within } from "../../input/errors";
import { nameKey } from "../../input/names";
import { listed, listedUpTo } from "../../input/wording";
import type { HouseRules } from "../../rules/house/house-rules";
import { workingRules } from "../../rules/house/rule-book";
import { readCharacterSheet, templateOf } from "../../sheets/character/read";
import { cellName, type SheetCells } from "../../sheets/core/cells";
import { markerOn } from "../../sheets/core/descriptor";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";
import { campaignIn } from "../../workbook/campaign-export";
import { leftOutOfCampaign, leftOutOfSheet } from "../export/omissions";
import { isWorkbookFile, readWorkbookFile } from "./workbook-file";

export interface FileBytes {
  name: string;
  bytes: Uint8Array;
}

/** Cells that hold a character, or a part of one. */
interface Part extends NamedGrid {
  /** The character's name, guessed from the file or tab name. Parts with the same owner belong together. */
  owner: string;
  warnings: string[];
}

/** Skills or gear came without the stats that they belong to. Another file may complete them. */
export class StatsMissing extends InputError {}

const hasStats = ({ rows }: NamedGrid): boolean => holdsStats(rows.flat());
/** Three stat names are unlikely to be skill names, so this is a stats block even if it is incomplete. */
const hasSomeStats = ({ rows }: NamedGrid): boolean => statsNamedIn(rows.flat()).length > 2;
const hasTable = ({ rows }: NamedGrid): boolean =>
  rows.some((cells) => isSkillHeader(cells) || isSideTableHeader(cells));

/** True for a sheet of details, such as Name and Height, with their labels down the side. */
const hasDetails = ({ rows }: NamedGrid): boolean =>
  new Set(rows.map(filledCells).flatMap((cells) => (cells.length === 2 && findStatsField(cells[0])?.key) || [])).size >
  1;

function errorWarnings({ name, errors = [] }: SheetCells): string[] {
  const cells = errors.flatMap((flags, row) => flags.flatMap((_, column) => cellName({ row, column })));
  if (cells.length === 0) return [];
  const which = listedUpTo(cells, 4);
  return [
    `On "${name}", an error or a formula with no stored result stands in ${which}. Recalculate and save the file.`,
  ];
}

function partsOnPlainSheets(file: string, sheets: readonly SheetCells[]): Part[] {
  const grids = sheets.map((sheet) => ({ name: `${file}, ${sheet.name}`, rows: sheet.values, sheet }));
  const isStatsSheet = grids.some(hasStats) ? hasStats : hasSomeStats;
  const used = grids.filter((grid) => isStatsSheet(grid) || hasTable(grid) || hasDetails(grid));
  if (used.length === 0)
    throw new InputError(
      `${file} has no sheet with stats (rows like "STR, 13") or a skill table (headed Skill, Factor, Rank), so it is not a Bardic Tales character.`,
    );
  const isOneCharacter = used.filter(hasStats).length < 2;
  return used.map(({ sheet, ...grid }) => ({
    ...grid,
    owner: nameFromFile(isOneCharacter ? file : `${sheet.name}.tab`),
    warnings: errorWarnings(sheet),
  }));
}

async function readWorkbook({ name, bytes }: FileBytes, rules: HouseRules): Promise<Imported | Part[]> {
  const snapshot = await readWorkbookFile(bytes).catch((thrown: unknown) =>
    within(name, () => {
      throw thrown;
    }),
  );
  if (snapshot.entries.some(({ kind }) => kind)) {
    const { campaign, faults } = within(name, () => campaignIn(snapshot));
    // Only the characters of a player's workbook are imported, so nothing else is reported as left out.
    const onCharacters = (): string[] =>
      snapshot.sheetsOf("character").flatMap((sheet) => leftOutOfSheet(sheet, snapshot));
    const lost = [...faults, ...(sharedIdOf(campaign) ? onCharacters() : leftOutOfCampaign(snapshot))];
    const isOlder = snapshot.outdated.includes(snapshot.rulesSheet?.name ?? "");
    const gear = isOlder ? newlyListedGear(campaign.characters, workingRules(snapshot.ruleBook)) : [];
    return { kind: "campaign", campaign, warnings: [...lost.map((what) => `Left out: ${what}`), ...gear] };
  }
  if (isPlayedWorkbook(snapshot.loaded)) return within(name, () => importPlayed(name, snapshot.loaded, rules));
  return partsOnPlainSheets(name, snapshot.loaded);
}

function importSheet(cells: SheetCells, rules: HouseRules): Imported {
  const sheet = readCharacterSheet(cells);
  return importCharacter(templateOf(sheet, rules), rules, sheet.problems);
}

async function readOne(file: FileBytes, rules: HouseRules): Promise<Imported | Part[]> {
  if (isWorkbookFile(file.bytes)) return readWorkbook(file, rules);
  const text = decodeFile(file.name, file.bytes);
  if (isJson(text)) return importFiles([text], rules);
  const grid = gridOf(text);
  const values = grid.rows.map((cells) => cells.map(String));
  const copy = { name: file.name, values, typed: values };
  // One of our character sheets, pasted or saved as CSV.
  if (markerOn(copy)?.kind === "character") return importSheet(copy, rules);
  return [{ ...grid, owner: nameFromFile(file.name), warnings: [] }];
}

/** All parts make one character, unless several have stats. Then "kay-skills" goes with "kay-stats". */
function byCharacter(parts: readonly Part[]): Part[][] {
  if (parts.filter(hasStats).length < 2) return parts.length > 0 ? [[...parts]] : [];
  const owners = new Set(parts.map(({ owner }) => nameKey(owner)));
  return [...owners].map((key) => parts.filter(({ owner }) => nameKey(owner) === key));
}

function importParts(parts: readonly Part[], rules: HouseRules): Imported {
  const owner = (parts.find(hasStats) ?? parts[0])?.owner ?? "";
  const imported = attempt(() => importGrids(parts, owner, rules));
  if (!(imported instanceof InputError))
    return { ...imported, warnings: [...parts.flatMap(({ warnings }) => warnings), ...imported.warnings] };
  const names = parts.map(({ name }) => name);
  const { message } = imported;
  const placed = names.some((name) => message.includes(name)) ? message : `${listed(names)}: ${message}`;
  if (parts.some(hasSomeStats) || !parts.every(hasTable)) throw new InputError(placed);
  throw new StatsMissing(`${placed} The stats may be in a second file.`);
}

/** What some files hold: characters, packages and campaigns, as JSON, CSV or workbooks. */
export async function readFiles(files: readonly FileBytes[], rules: HouseRules): Promise<Imported[]> {
  const whole: Imported[] = [];
  const parts: Part[] = [];
  for (const file of files) {
    const read = await readOne(file, rules);
    if (Array.isArray(read)) parts.push(...read);
    else whole.push(read);
  }
  return [...whole, ...byCharacter(parts).map((group) => importParts(group, rules))];
}

/** Any selection on one of our character sheets stands for the whole character, gear and notes included. */
export async function readSelection(workbook: Workbook, rules: HouseRules): Promise<Imported> {
  const snapshot = await takeSnapshot(workbook);
  const { activeSheet } = snapshot.outline;
  if (!snapshot.namesOf("character").includes(activeSheet)) return importCells(await workbook.selectedCells(), rules);
  return importSheet((await takeSnapshot(workbook, { sheets: [activeSheet] })).sheet(activeSheet, "character"), rules);
}

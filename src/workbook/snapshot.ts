import { type Evaluated, evaluate } from "../character/evaluate/evaluate";
import { InputError } from "../input/errors";
import { findByName, sameName } from "../input/names";
import type { HouseRules } from "../rules/house/house-rules";
import type { RuleBook } from "../rules/house/rule-book";
import { historyEnds, skipsOnlyHistory } from "../sheets/character/history-ends";
import { type CharacterSheet, readCharacterSheet } from "../sheets/character/read";
import { type Area, area, type SheetCells } from "../sheets/core/cells";
import { RULES_NAME } from "../sheets/core/function-names";
import { CORNER, LAYOUT_VERSIONS, readMarker, type SheetKind } from "../sheets/core/kinds";
import { isBroken, sheetReadBy } from "../sheets/core/references";
import { eveningOn, LAST_ROWS } from "../sheets/log/log";
import { RULE_KINDS, ruleBookOn, type RuleSheets, ruleSheetsOf, rulesOn } from "../sheets/rules/descriptor";
import { readSheets } from "./reading";
import type { Outline, OutlinedSheet, ReadRequest, Workbook } from "./workbook";

export interface SheetEntry extends Omit<OutlinedSheet, "corner"> {
  kind?: SheetKind;
  /** True if the sheet has the layout of an earlier release. */
  isOutdated: boolean;
}

/** Sheets to read, by kind or by name. Those that hold the rules are always read. */
export interface Wanted {
  kinds?: readonly SheetKind[];
  sheets?: readonly string[];
  /** Also the sheet that is open. */
  active?: boolean;
  /** Every sheet, the user's own included. */
  all?: boolean;
  /** Also the first and last rows of the Log sheet, which is enough to append to it. */
  logs?: boolean;
  /** Skips the middle of a character's long history. That is enough to append to it, but not to export it. */
  shortHistory?: boolean;
  /** The parts to read of a wanted sheet; undefined for all of it. */
  areas?: (sheet: SheetEntry) => Area[] | undefined;
  /** Also read the number formats. */
  formats?: boolean;
  /** Tell spilled values from typed ones. */
  spills?: boolean;
}

/** The first and last rows of a sheet, which is all that adding to a long list needs. */
export function endsOf({ rows, columns }: SheetEntry, first: number, last: number): Area[] {
  if (rows <= first + last) return [area(0, 0, rows, columns)];
  return [area(0, 0, first, columns), area(rows - last, 0, last, columns)];
}

/** Caches the parsed rules. It is valid for as long as the workbook's cache returns the same cell objects. */
let lastRead: { sheets: RuleSheets; rules: HouseRules } | undefined;

const holdsRules = ({ kind }: SheetEntry): boolean => RULE_KINDS.some((known) => known === kind);

/** The workbook at one moment. The cells are the truth, so every action starts from a fresh one. */
export class Snapshot {
  constructor(
    readonly outline: Outline,
    readonly entries: readonly SheetEntry[],
    readonly loaded: readonly SheetCells[],
    /** How each sheet was read. */
    readonly requests: readonly ReadRequest[] = [],
  ) {}

  /** A sheet, if all of it was read. */
  whole(name: string): SheetCells | undefined {
    return this.requests.some(({ sheet, areas }) => sheet === name && areas)
      ? undefined
      : findByName(this.loaded, name);
  }

  namesOf(kind: SheetKind): string[] {
    return this.entries.filter((entry) => entry.kind === kind).map(({ name }) => name);
  }

  /** The sheets that an upgrade would rebuild. */
  get outdated(): string[] {
    return this.entries.filter(({ isOutdated }) => isOutdated).map(({ name }) => name);
  }

  sheetsOf(kind: SheetKind): SheetCells[] {
    const names = new Set(this.namesOf(kind));
    return this.loaded.filter(({ name }) => names.has(name));
  }

  sheet(name: string, kind: SheetKind): SheetCells {
    const found = findByName(this.sheetsOf(kind), name);
    if (!found) throw new InputError(`There is no ${kind} sheet "${name}". It may have been renamed or deleted.`);
    return found;
  }

  /** Of a Rules sheet and its copies, the one that the formulas read. */
  get rulesSheet(): SheetCells | undefined {
    const target = findByName(this.outline.names, RULES_NAME)?.formula ?? "";
    const sheets = this.sheetsOf("rules");
    return sheets.find(({ name }) => sameName(name, sheetReadBy({ formula: target }) ?? "")) ?? sheets[0];
  }

  /** False once the Rules sheet or its name has been deleted. */
  get rulesAreNamed(): boolean {
    const name = findByName(this.outline.names, RULES_NAME);
    const sheet = name && !isBroken(name) ? sheetReadBy(name) : undefined;
    return sheet !== undefined && sheet === this.rulesSheet?.name;
  }

  get ruleSheets(): RuleSheets {
    return ruleSheetsOf(this.rulesSheet, (kind) => this.sheetsOf(kind));
  }

  get ruleBook(): RuleBook {
    return ruleBookOn(this.ruleSheets);
  }

  get rules(): HouseRules {
    const sheets = this.ruleSheets;
    if (!RULE_KINDS.every((kind) => lastRead?.sheets[kind] === sheets[kind])) lastRead = undefined;
    lastRead ??= { sheets, rules: rulesOn(sheets) };
    return lastRead.rules;
  }

  character(name: string): CharacterSheet & { evaluated: Evaluated } {
    const sheet = readCharacterSheet(this.sheet(name, "character"));
    return { ...sheet, evaluated: evaluate(sheet.character, this.rules) };
  }
}

export function kindOfSheet({ sheets }: Outline, sheet: string | undefined): SheetKind | undefined {
  return readMarker(sheets.find(({ name }) => name === sheet)?.corner ?? [])?.kind;
}

export function entriesOf({ sheets }: Outline): SheetEntry[] {
  return sheets.map(({ corner, ...sheet }) => {
    const marker = readMarker(corner);
    if (!marker) return { ...sheet, isOutdated: false };
    const version = LAYOUT_VERSIONS[marker.kind];
    if (marker.version > version) {
      throw new InputError(
        `"${sheet.name}" has layout ${marker.version}, from a newer release; this one knows layout ${version}. Update the add-in. Nothing was changed.`,
      );
    }
    return { ...sheet, kind: marker.kind, isOutdated: marker.version < version };
  });
}

export async function takeSnapshot(
  workbook: Pick<Workbook, "outline" | "read">,
  { kinds = [], sheets = [], active, all, logs, shortHistory, areas, formats, spills }: Wanted = {},
): Promise<Snapshot> {
  const outline = await workbook.outline();
  const entries = entriesOf(outline);
  const named = active ? [...sheets, outline.activeSheet] : sheets;
  const isWanted = ({ name, kind }: SheetEntry): boolean =>
    all || (kind && kinds.includes(kind)) || named.some((wanted) => sameName(wanted, name));
  const isShortened = ({ kind, isOutdated }: SheetEntry): boolean =>
    !!shortHistory && kind === "character" && !isOutdated;
  /** A partial read can miss the end of the list if users have added rows, and the whole sheet is then read. */
  function needsTheRest(entry: SheetEntry, cells: SheetCells, ends: readonly Area[]): boolean {
    if (isShortened(entry)) return !skipsOnlyHistory(cells, ends);
    return !isWanted(entry) && !entry.isOutdated && eveningOn(cells) === undefined;
  }
  function areasOf(entry: SheetEntry): Area[] | undefined {
    if (holdsRules(entry)) return undefined;
    if (isShortened(entry)) return historyEnds(entry, outline.names);
    return isWanted(entry) ? areas?.(entry) : endsOf(entry, CORNER.rows * 2, LAST_ROWS);
  }
  const read = entries.filter((entry) => isWanted(entry) || holdsRules(entry) || (logs && entry.kind === "log"));
  const requests = read.map((entry) => ({
    sheet: entry.name,
    extent: entry,
    areas: areasOf(entry),
    formats,
    spills,
  }));
  const loaded = await readSheets(workbook, requests);
  for (const [index, request] of requests.entries()) {
    const cells = loaded[index];
    if (!cells || !request.areas || !needsTheRest(request.extent, cells, request.areas)) continue;
    request.areas = undefined;
    loaded.splice(index, 1, ...(await readSheets(workbook, [request])));
  }
  return new Snapshot(outline, entries, loaded, requests);
}

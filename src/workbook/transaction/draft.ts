import { findByName, sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { formula, type Placed, type SheetCells } from "../../sheets/core/cells";
import { cellChanges, type Change, show } from "../../sheets/core/changes";
import type { SheetDescriptor, SheetContext } from "../../sheets/core/descriptor";
import { RULES_NAME } from "../../sheets/core/function-names";
import type { SheetKind } from "../../sheets/core/kinds";
import {
  type CharacterNames,
  characterNames,
  definedNamesFor,
  isCharacterName,
  sheetNameFor,
  shortNameOf,
} from "../../sheets/core/naming";
import type { Planned } from "../../sheets/core/plan";
import { isBroken, ref, sheetReadBy } from "../../sheets/core/references";
import { appendedToLog, type NewLogRow, planLogSheet } from "../../sheets/log/log";
import { RULES_SHEET } from "../../sheets/rules/descriptor";
import { settingsArea } from "../../sheets/rules/layout";
import { type Snapshot, takeSnapshot, type Wanted } from "../snapshot";
import { remember } from "../undo/undo";
import { NeedsUpgrade, type Workbook } from "../workbook";
import { queueAction } from "./action-queue";
import { commit, type Progress } from "./commit";
import { TargetChanged } from "./target-check";

/** How many times an action is tried while someone else keeps changing its sheets. */
const ATTEMPTS = 4;

/** The changes that one action means to make. Nothing is written until the action has run to its end. */
export class Draft implements SheetContext {
  readonly changes: Change[] = [];
  private readonly sheetNames: string[];
  private readonly definedNames: string[];
  private readonly planned: { kind: SheetKind; cells: SheetCells }[] = [];
  private readonly namesBySheet = new Map<string, CharacterNames>();
  private namedRulesSheet?: SheetCells;
  private ownRules?: HouseRules;
  description = "the last action";

  constructor(readonly snapshot: Snapshot) {
    this.sheetNames = snapshot.entries.map(({ name }) => name);
    this.definedNames = snapshot.outline.names.filter((name) => !isBroken(name)).map(({ name }) => name);
  }

  /** Names the action for the undo list, which shows "Undo: experience for Sword". */
  describe(description: string): void {
    this.description = description;
  }

  get rules(): HouseRules {
    return this.ownRules ?? this.snapshot.rules;
  }

  /** For an action that changes the house rules, and plans sheets under the new ones. */
  set rules(rules: HouseRules) {
    this.ownRules = rules;
  }

  sheetsOf(kind: SheetKind): SheetCells[] {
    const { outdated } = this.snapshot;
    return [
      ...this.snapshot.sheetsOf(kind).filter(({ name }) => !outdated.includes(name)),
      ...this.planned.flatMap((sheet) => (sheet.kind === kind ? sheet.cells : [])),
    ];
  }

  /** Adding a name whose sheet was deleted repoints it instead, which repairs the formulas that use it. */
  add(changes: readonly Change[]): void {
    for (const change of changes) {
      const existing = change.type === "add name" && findByName(this.snapshot.outline.names, change.name);
      const isRevived = existing && isBroken(existing);
      this.changes.push(isRevived ? { ...change, type: "repoint name", name: existing.name } : change);
    }
  }

  edit(sheet: string, cells: readonly Placed[]): void {
    this.add(cellChanges(sheet, cells));
  }

  show(sheet: string): void {
    this.add([show(sheet)]);
  }

  /** Reserves the nearest free sheet name, so that no existing sheet is overwritten. */
  claimSheetName(wanted: string): string {
    const name = sheetNameFor(wanted, this.sheetNames);
    this.sheetNames.push(name);
    return name;
  }

  private claimDefinedNames(character: string): CharacterNames {
    const names = definedNamesFor(character, this.definedNames);
    this.definedNames.push(...Object.values(names));
    return names;
  }

  /** True if the name reads some cells, or will once the draft is written. */
  isDefined(name: string): boolean {
    const existing = findByName(this.snapshot.outline.names, name);
    return (
      (existing && !isBroken(existing)) || this.changes.some((change) => "target" in change && change.name === name)
    );
  }

  namesFor(sheet: string, character: string): CharacterNames {
    const names = this.namesBySheet.get(sheet) ?? this.findNames(sheet, character);
    this.namesBySheet.set(sheet, names);
    return names;
  }

  private findNames(sheet: string, character: string): CharacterNames {
    const own = this.snapshot.outline.names.find(
      (name) => isCharacterName(name.name) && sameName(sheetReadBy(name) ?? "", sheet),
    );
    if (!own) return this.claimDefinedNames(character);
    const names = characterNames(shortNameOf(own.name));
    const holder = findByName(this.snapshot.outline.names, names.short);
    const isFree =
      holder && !isBroken(holder) ? sameName(sheetReadBy(holder) ?? "", sheet) : !sameName(names.short, RULES_NAME);
    return isFree ? names : { ...names, short: this.claimDefinedNames(character).short };
  }

  /** Adds a planned sheet's changes, and keeps its cells so that later plans can read them. */
  addSheet(kind: SheetKind, { changes, cells }: Planned): SheetCells {
    this.add(changes);
    this.planned.push({ kind, cells });
    return cells;
  }

  /** A new sheet, under the nearest free name. */
  create<Content>(descriptor: SheetDescriptor<Content>, title: string, content: Content): SheetCells {
    return this.addSheet(descriptor.kind, descriptor.plan(this.claimSheetName(title), content, this));
  }

  /** The workbook's one sheet of a kind, made now if it has none. */
  single(kind: SheetKind, title: string, plan: (name: string) => Planned): SheetCells {
    if (this.snapshot.namesOf(kind).length > this.snapshot.sheetsOf(kind).length)
      throw new Error(`The action did not ask for the ${kind} sheet.`);
    return this.sheetsOf(kind)[0] ?? this.addSheet(kind, plan(this.claimSheetName(title)));
  }

  /** The Rules sheet, with bt_Rules pointing at it. */
  rulesSheet(): SheetCells {
    return (this.namedRulesSheet ??= this.planned.find(({ kind }) => kind === "rules")?.cells ?? this.nameRulesSheet());
  }

  private nameRulesSheet(): SheetCells {
    const { rulesSheet, rulesAreNamed, outline } = this.snapshot;
    const name = findByName(outline.names, RULES_NAME);
    if (name && !rulesAreNamed && !isBroken(name)) this.add([{ type: "delete name", name: name.name }]);
    if (!rulesSheet) return this.createRulesSheet();
    if (!rulesAreNamed) {
      const target = formula(ref(settingsArea(rulesSheet), rulesSheet.name));
      this.add([{ type: "add name", name: RULES_NAME, target }]);
    }
    return rulesSheet;
  }

  /**
   * Planning Rules also plans any missing list sheet. The lists read bt_Rules, so its tab and name are added before
   * them.
   */
  private createRulesSheet(): SheetCells {
    const start = this.changes.length;
    const { changes, cells } = RULES_SHEET.plan(this.claimSheetName("Rules"), { settings: [], tables: {} }, this);
    const lists = this.changes.splice(start);
    const goesAhead = ({ type }: Change): boolean => type === "add sheet" || type === "add name";
    const ordered = [...changes.filter(goesAhead), ...lists, ...changes.filter((change) => !goesAhead(change))];
    return this.addSheet("rules", { changes: ordered, cells });
  }

  /** Appends to the Log sheet. Call it once per action, and ask for `logs` in the snapshot. */
  log(rows: readonly NewLogRow[]): void {
    if (rows.length > 0) this.add(appendedToLog(this.single("log", "Log", planLogSheet), rows));
  }
}

/** The Swedish locale writes dates as 2026-03-01 19:30, which sorts and reads alike everywhere. */
export const timestamp = (): string => new Date().toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });

export const today = (): string => timestamp().slice(0, 10);

/** An action is run again if its sheets change before the write, so it must have no effect except on the draft. */
type Action<Result> = (draft: Draft, snapshot: Snapshot) => Result | Promise<Result>;

/**
 * Reads, plans, writes, and records the action for undo. Only the upgrade calls this directly; others use `transact`.
 */
export function transactUnguarded<Result>(
  workbook: Workbook,
  wanted: Wanted,
  action: Action<Result>,
  onProgress?: Progress,
): Promise<Result> {
  return queueAction(workbook, async () => {
    for (let attempt = 1; ; attempt++) {
      const snapshot = await takeSnapshot(workbook, wanted);
      const draft = new Draft(snapshot);
      const result = await action(draft, snapshot);
      try {
        remember(workbook, draft.description, await commit(workbook, snapshot, draft.changes, onProgress));
        return result;
      } catch (thrown) {
        if (!(thrown instanceof TargetChanged) || attempt === ATTEMPTS) throw thrown;
      }
    }
  });
}

/** The one way to write. It refuses a workbook with sheets of an older layout, and a result that cannot be exported. */
export function transact<Result>(
  workbook: Workbook,
  wanted: Wanted & {
    /** For an action that can work beside sheets of an older layout. It still may not write to one. */
    anyLayout?: boolean;
  },
  action: Action<Result>,
  onProgress?: Progress,
): Promise<Result> {
  async function guarded(draft: Draft, snapshot: Snapshot): Promise<Result> {
    const { outdated } = snapshot;
    if (outdated.length > 0 && !wanted.anyLayout) throw new NeedsUpgrade(outdated);
    const result = await action(draft, snapshot);
    if (draft.changes.some((change) => change.type !== "show" && "sheet" in change && outdated.includes(change.sheet)))
      throw new NeedsUpgrade(outdated);
    // Loaded on demand, since the file schemas are too large for the pane's first load.
    const { checkExportable } = await import("./export-check");
    await checkExportable(snapshot, draft.changes);
    return result;
  }
  return transactUnguarded(workbook, wanted, guarded, onProgress);
}

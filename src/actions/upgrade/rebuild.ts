import { within } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import type { SheetCells } from "../../sheets/core/cells";
import type { Change } from "../../sheets/core/changes";
import { olderLayoutOf, type SheetContext, type SheetDescriptor } from "../../sheets/core/descriptor";
import { isBroken, sheetReadBy } from "../../sheets/core/references";
import type { Draft } from "../../workbook/transaction/draft";

/** A sheet of an older layout, and what takes its place. */
export interface Rebuilt {
  descriptor: SheetDescriptor;
  /** The old cells, under the sheet's original name. The last of `planned` takes over that name. */
  old: SheetCells;
  /** The name that the old tab is kept under. */
  oldTab: string;
  /** Any sheets that were split off it come first. */
  planned: SheetCells[];
}

type PlanSheet = <Content>(descriptor: SheetDescriptor<Content>, name: string, content: Content) => SheetCells;

function planFrom(
  draft: Draft,
  descriptor: SheetDescriptor,
  old: SheetCells,
  planSplit: PlanSheet,
  planMain: PlanSheet,
): SheetCells[] {
  const layout = olderLayoutOf(old, descriptor.older);
  const content = layout?.read(old);
  const planned: SheetCells[] = [];
  const context: SheetContext = Object.create(draft) as SheetContext;
  context.create = (other, title, part) => {
    const cells = planSplit(other, title, part);
    planned.push(cells);
    return cells;
  };
  layout?.splitOff?.(content, context);
  return [...planned, planMain(descriptor, old.name, content)];
}

/**
 * Repoints a defined name that already exists, if it is broken or was this sheet's. Another sheet's name is left alone.
 */
function withExistingNames(changes: readonly Change[], sheet: string, draft: Draft): Change[] {
  return changes.flatMap((change): Change[] => {
    if (change.type !== "add name") return [change];
    if (draft.changes.some((other) => "target" in other && sameName(other.name, change.name))) return [];
    const existing = findByName(draft.snapshot.outline.names, change.name);
    if (!existing) return [change];
    const isOurs = isBroken(existing) || sameName(sheetReadBy(existing) ?? sheet, sheet);
    return isOurs ? [{ ...change, type: "repoint name", name: existing.name }] : [];
  });
}

/** Adds the sheets that replace `old` to the draft. */
export function rebuild(draft: Draft, descriptor: SheetDescriptor, old: SheetCells): SheetCells[] {
  const add: PlanSheet = (kind, name, content) => {
    const { cells, changes } = kind.plan(name, content, draft);
    return draft.addSheet(kind.kind, { cells, changes: withExistingNames(changes, old.name, draft) });
  };
  const addSplit: PlanSheet = (kind, title, content) => add(kind, draft.claimSheetName(title), content);
  return within(`"${old.name}" cannot be upgraded`, () => planFrom(draft, descriptor, old, addSplit, add));
}

/** What `rebuild` would have planned, had the old sheet held other cells. The draft stays as it is. */
export function tryRebuild(draft: Draft, descriptor: SheetDescriptor, old: SheetCells): SheetCells[] {
  const plan: PlanSheet = (kind, name, content) => kind.plan(name, content, draft).cells;
  return planFrom(draft, descriptor, old, plan, plan);
}

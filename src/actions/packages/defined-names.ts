import { sameName } from "../../input/names";
import { formula } from "../../sheets/core/cells";
import { definedNamesFor } from "../../sheets/core/naming";
import { ref, sheetReadBy } from "../../sheets/core/references";
import { packageRangeOf } from "../../sheets/package/layout";
import type { Draft } from "../../workbook/transaction/draft";
import type { Outline } from "../../workbook/workbook";
import { BLANK_PACKAGE } from "./packages";

const isNameFor = (defined: string, packageName: string): boolean =>
  new RegExp(`^${definedNamesFor(packageName, []).short}(_\\d+)?$`, "i").test(defined);

function namesOfSheet({ names }: Outline, sheet: string): string[] {
  return names.flatMap((defined) =>
    defined.name.startsWith("bt_") && sameName(sheetReadBy(defined) ?? "", sheet) ? defined.name : [],
  );
}

/** What to call the package on a sheet in a formula. A copied tab has no name until it is renamed. */
export function definedNameOf(outline: Outline, sheet: string): string | undefined {
  const names = namesOfSheet(outline, sheet);
  return names.find((name) => isNameFor(name, sheet)) ?? names[0];
}

/**
 * Adds a defined name for a renamed package. The old name is kept for formulas that use it, unless it was the blank
 * default.
 */
export function draftDefinedName(draft: Draft, sheet: string, packageName: string): void {
  const { outline } = draft.snapshot;
  const own = namesOfSheet(outline, sheet);
  if (own.some((name) => isNameFor(name, packageName))) return;
  const taken = outline.names.flatMap(({ name }) => (draft.isDefined(name) ? name : []));
  const target = formula(ref(packageRangeOf(draft.snapshot.sheet(sheet, "package")), sheet));
  draft.add([
    ...own.flatMap((name) => (isNameFor(name, BLANK_PACKAGE.name) ? ({ type: "delete name", name } as const) : [])),
    { type: "add name", name: definedNamesFor(packageName, taken).short, target },
  ]);
}

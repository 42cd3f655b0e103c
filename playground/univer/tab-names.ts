import { ICommandService, type Injector, type IWorkbookData } from "@univerjs/core";
import { SetWorksheetNameCommand } from "@univerjs/sheets";
import type { FWorkbook } from "@univerjs/sheets/facade";
import { sheetNameFor } from "../../src/sheets/core/naming";
import { sheetPrefix } from "../../src/sheets/core/references";

// Univer splits a reference at its first !, and misreads one that starts with @. Such a tab name would break its
// formulas, and the next inserted row would corrupt them, so the tab gets the nearest name that works.

const isMisread = (name: string): boolean => /!|^@/.test(name);

export function keepTabNamesReadable(injector: Injector, workbook: FWorkbook): void {
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    const renaming = params as { name: string; subUnitId?: string };
    if (id !== SetWorksheetNameCommand.id || !isMisread(renaming.name)) return;
    const renamed = renaming.subUnitId ?? workbook.getActiveSheet().getSheetId();
    const others = workbook.getSheets().filter((sheet) => sheet.getSheetId() !== renamed);
    renaming.name = sheetNameFor(
      renaming.name,
      others.map((sheet) => sheet.getSheetName()),
    );
  });
}

/** The same for a workbook being opened, since Excel allows such names. */
export function withReadableTabNames(data: Partial<IWorkbookData>): Partial<IWorkbookData> {
  const sheets = Object.entries(data.sheets ?? {});
  const [id, misread] = sheets.find(([, { name = "" }]) => isMisread(name)) ?? [];
  if (id === undefined || !misread?.name) return data;
  const name = sheetNameFor(
    misread.name,
    sheets.map(([, sheet]) => sheet.name ?? ""),
  );
  const from = sheetPrefix(misread.name);
  const to = sheetPrefix(name);
  const repointed = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.split(from).join(to) : value;
  const copy = JSON.parse(JSON.stringify(data), repointed) as IWorkbookData;
  return withReadableTabNames({ ...copy, sheets: { ...copy.sheets, [id]: { ...copy.sheets[id], name } } });
}

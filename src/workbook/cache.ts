import { sameName } from "../input/names";
import { sameJson } from "../input/same-json";
import type { SheetCells } from "../sheets/core/cells";
import { type Outline, type OutlinedSheet, type ReadRequest, requestOf, type Workbook } from "./workbook";

const views = new WeakMap<Workbook, Workbook>();

const refuse = (): Promise<never> => Promise.reject(new Error("A view of the workbook is only for reading."));

/** An edit drops the cached cells of its own sheet only. The host reports separately any sheet that recalculates. */
function cached(workbook: Workbook): Workbook {
  let outlined: Promise<Outline> | undefined;
  const changed = new Set<string>();
  const readings = new Map<string, { sheet: string; cells: Promise<SheetCells[]> }>();

  function forget(sheet?: string): void {
    if (sheet === undefined) outlined = undefined;
    else changed.add(sheet);
    for (const [key, reading] of readings)
      if (sheet === undefined || sameName(reading.sheet, sheet)) readings.delete(key);
  }
  function orForget<Result>(reading: Promise<Result>): Promise<Result> {
    reading.catch(() => forget());
    return reading;
  }
  workbook.onChange((_, sheet) => forget(sheet));

  async function outline(): Promise<Outline> {
    const latest = outlined;
    if (!latest) return readOutline();
    // Excel has no event for a renamed or moved tab until ExcelApi 1.17.
    const [{ names, active }, kept] = await Promise.all([workbook.tabs(), latest]);
    if (latest !== outlined) return outlined ?? readOutline();
    if (
      !sameJson(
        kept.sheets.map(({ name }) => name),
        names,
      )
    ) {
      forget();
      return readOutline();
    }
    return changed.size > 0
      ? readOutline(kept.sheets.filter(({ name }) => !changed.has(name)))
      : { ...kept, activeSheet: active };
  }

  function readOutline(unchanged?: readonly OutlinedSheet[]): Promise<Outline> {
    changed.clear();
    return (outlined = orForget(workbook.outline(unchanged)));
  }

  async function read(wanted: readonly (string | ReadRequest)[]): Promise<SheetCells[]> {
    const requests = wanted.map(requestOf).map((request) => ({ request, key: JSON.stringify(request) }));
    const missing = requests.filter(({ key }) => !readings.has(key));
    if (missing.length > 0) {
      const reading = orForget(workbook.read(missing.map(({ request }) => request)));
      for (const [index, { key, request }] of missing.entries())
        readings.set(key, { sheet: request.sheet, cells: reading.then((all) => all.slice(index, index + 1)) });
    }
    return (await Promise.all(requests.map(({ key }) => readings.get(key)?.cells ?? []))).flat();
  }

  return {
    outline,
    read,
    write: refuse,
    asOneStep: refuse,
    calculated: () => workbook.calculated(),
    tabs: () => workbook.tabs(),
    activeCell: () => workbook.activeCell(),
    selectedCells: () => workbook.selectedCells(),
    onSelectionChange: (listener) => workbook.onSelectionChange(listener),
    onChange: (listener) => workbook.onChange(listener),
  };
}

/**
 * A read-only cache of the workbook, for display. The host's change reports can lag, so anything that writes or exports
 * must read the workbook itself.
 */
export function cachedWorkbook(workbook: Workbook): Workbook {
  const view = views.get(workbook) ?? cached(workbook);
  views.set(workbook, view);
  return view;
}

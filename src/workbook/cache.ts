import { sameJson } from "../input/same-json";
import type { SheetCells } from "../sheets/core/cells";
import { type Outline, type ReadRequest, requestOf, type Workbook } from "./workbook";

const views = new WeakMap<Workbook, Workbook>();

const refuse = (): Promise<never> => Promise.reject(new Error("A view of the workbook is only for reading."));

/** Any change drops everything, since formulas carry an edit from sheet to sheet. */
function cached(workbook: Workbook): Workbook {
  let known: { outline?: Promise<Outline>; sheets: Map<string, Promise<SheetCells[]>> } = { sheets: new Map() };
  const forget = (): void => void (known = { sheets: new Map() });
  function orForget<Result>(reading: Promise<Result>): Promise<Result> {
    reading.catch(forget);
    return reading;
  }
  workbook.onChange(forget);

  async function outline(): Promise<Outline> {
    if (known.outline) {
      // Excel has no event for a renamed or moved tab until ExcelApi 1.17.
      const { names, active } = await workbook.tabs();
      const kept = await known.outline;
      const isCurrent =
        kept &&
        sameJson(
          kept.sheets.map(({ name }) => name),
          names,
        );
      if (isCurrent) return { ...kept, activeSheet: active };
      if (kept) forget();
    }
    return (known.outline ??= orForget(workbook.outline()));
  }

  async function read(wanted: readonly (string | ReadRequest)[]): Promise<SheetCells[]> {
    const { sheets } = known;
    const requests = wanted.map(requestOf).map((request) => ({ request, key: JSON.stringify(request) }));
    const missing = requests.filter(({ key }) => !sheets.has(key));
    if (missing.length > 0) {
      const reading = orForget(workbook.read(missing.map(({ request }) => request)));
      missing.forEach(({ key }, index) =>
        sheets.set(
          key,
          reading.then((all) => all.slice(index, index + 1)),
        ),
      );
    }
    return (await Promise.all(requests.map(({ key }) => sheets.get(key) ?? []))).flat();
  }

  return {
    outline,
    read,
    write: refuse,
    asOneStep: refuse,
    tabs: () => workbook.tabs(),
    activeCell: () => workbook.activeCell(),
    selectedCells: () => workbook.selectedCells(),
    onSelectionChange: (listener) => workbook.onSelectionChange(listener),
    onChange: (listener) => workbook.onChange(listener),
  };
}

/**
 * The workbook for display: it reads nothing twice until the host reports a change. A report can lag, so whatever writes
 * or exports reads the workbook itself.
 */
export function viewOf(workbook: Workbook): Workbook {
  const view = views.get(workbook) ?? cached(workbook);
  views.set(workbook, view);
  return view;
}

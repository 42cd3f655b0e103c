import { type XmlElement, xmlEncodeAttr } from "@cj-tech-master/excelts/xml";
import { BooleanNumber, type IWorksheetData } from "@univerjs/core";
import type { IAutoFilter, ICustomFilters, IFilterColumn } from "@univerjs/sheets-filter";
import { indices } from "../../src/sheets/core/cells";
import { addressOf, rangeAt } from "./notation";
import { allNamed, childrenOf, isOn } from "./package-parts";

/** Undefined for a test by date, colour or rank. */
function gridCriteria(column: XmlElement): Omit<IFilterColumn, "colId"> | undefined {
  const [test] = childrenOf(column);
  const entries = childrenOf(test).map(({ attributes }) => attributes);
  if (entries.some(({ val }) => val === undefined)) return undefined;
  if (test?.name === "filters")
    return {
      filters: { filters: entries.map(({ val = "" }) => val), blank: isOn(test.attributes.blank) || undefined },
    };
  if (test?.name !== "customFilters") return undefined;
  const customFilters = entries.map(({ val = "", operator }) => ({
    operator,
    val: /^-?[\d.]+$/.test(val) ? Number(val) : val,
  }));
  return {
    customFilters: { customFilters, and: isOn(test.attributes.and) ? BooleanNumber.TRUE : undefined } as ICustomFilters,
  };
}

/** The file marks the rows that a filter hides as hidden rows. They are handed to the filter, so that it can show them again. */
export function gridFilter(element: XmlElement, { rowData = {} }: Partial<IWorksheetData>): IAutoFilter | undefined {
  const ref = rangeAt(element.attributes.ref ?? "");
  const columns = allNamed(element, "filterColumn").filter((column) => childrenOf(column).length > 0);
  const filterColumns = columns.flatMap((column) => {
    const criteria = gridCriteria(column);
    return criteria ? { colId: ref.startColumn + Number(column.attributes.colId), ...criteria } : [];
  });
  const hidden =
    columns.length > 0 ? indices(ref.startRow + 1, ref.endRow - ref.startRow).filter((row) => rowData[row]?.hd) : [];
  for (const row of hidden) delete rowData[row]?.hd;
  return filterColumns.length < columns.length ? undefined : { ref, filterColumns, cachedFilteredOut: hidden };
}

function fileCriteria({ filters, customFilters }: IFilterColumn): string {
  const value = (val: string | number): string => `val="${xmlEncodeAttr(String(val))}"`;
  if (filters) {
    const shown = (filters.filters ?? []).map((val) => `<filter ${value(val)}/>`);
    return `<filters${filters.blank ? ' blank="1"' : ""}>${shown.join("")}</filters>`;
  }
  const tests = customFilters?.customFilters.map(
    ({ operator = "equal", val }) => `<customFilter operator="${operator}" ${value(val)}/>`,
  );
  return tests ? `<customFilters${customFilters?.and ? ' and="1"' : ""}>${tests.join("")}</customFilters>` : "";
}

/** The library writes a filter without its criteria. A test by colour is left out. */
export function withCriteria(sheetXml: string, filter?: IAutoFilter): string {
  const columns = (filter?.filterColumns ?? [])
    .filter(fileCriteria)
    .toSorted((first, second) => first.colId - second.colId)
    .map(
      (column) =>
        `<filterColumn colId="${column.colId - (filter?.ref.startColumn ?? 0)}">${fileCriteria(column)}</filterColumn>`,
    );
  if (!filter || columns.length === 0) return sheetXml;
  return sheetXml
    .replace(/<sheetPr|(?=<dimension)/, (found) => (found ? '<sheetPr filterMode="1"' : '<sheetPr filterMode="1"/>'))
    .replace(/<autoFilter [^>]*>/, () => `<autoFilter ref="${addressOf(filter.ref)}">${columns.join("")}</autoFilter>`);
}

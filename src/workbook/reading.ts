import { type Area, area, indices, type SheetCells } from "../sheets/core/cells";
import { inBatches } from "./transaction/batches";
import type { ReadRequest, Workbook } from "./workbook";

// Excel limits a response to 5 MB. A cell takes about 40 bytes, but the rows of a narrow sheet may hold long text.
const CELLS_PER_READ = 60_000;
const LEAST_COLUMNS = 40;

/** A request that knows its size: its `areas`, or else the `extent` of the whole sheet. */
export interface SizedRequest extends ReadRequest {
  extent?: { rows: number; columns: number };
}

const costOf = ({ rows, columns }: Omit<Area, "row" | "column">): number => rows * Math.max(columns, LEAST_COLUMNS);

function pagesOf({ extent, sheet, areas, formats, spills }: SizedRequest): { request: ReadRequest; cost: number }[] {
  const request = { sheet, areas, formats, spills };
  if (!areas && (!extent || costOf(extent) <= CELLS_PER_READ)) return [{ request, cost: extent ? costOf(extent) : 0 }];
  const slices = (areas ?? [area(0, 0, extent?.rows, extent?.columns)]).flatMap((whole) => {
    const height = Math.ceil(CELLS_PER_READ / Math.max(whole.columns, LEAST_COLUMNS));
    return indices(0, Math.ceil(whole.rows / height)).map((page) =>
      area(whole.row + page * height, whole.column, Math.min(height, whole.rows - page * height), whole.columns),
    );
  });
  return inBatches(slices, costOf, CELLS_PER_READ).map((page) => ({
    request: { ...request, areas: page },
    cost: page.reduce((sum, slice) => sum + costOf(slice), 0),
  }));
}

function joined(name: string, pages: readonly SheetCells[]): SheetCells {
  function rowsOf<Cell>(grid: (page: SheetCells) => Cell[][] | undefined): Cell[][] {
    const rows: Cell[][] = [];
    for (const page of pages) grid(page)?.forEach((cells, row) => (rows[row] = rows[row]?.length ? rows[row] : cells));
    return rows;
  }
  return {
    name,
    values: rowsOf(({ values }) => values),
    typed: rowsOf(({ typed }) => typed),
    errors: rowsOf(({ errors }) => errors),
    formats: rowsOf(({ formats }) => formats),
  };
}

/** Splits a large read into as few requests as fit Excel's limit, and joins the results. */
export async function readSheets(
  workbook: Pick<Workbook, "read">,
  requests: readonly SizedRequest[],
): Promise<SheetCells[]> {
  const read = new Map<string, SheetCells[]>(requests.map(({ sheet }) => [sheet, []]));
  for (const batch of inBatches(requests.flatMap(pagesOf), ({ cost }) => cost, CELLS_PER_READ)) {
    const pages = await workbook.read(batch.map(({ request }) => request));
    batch.forEach(({ request }, index) => read.get(request.sheet)?.push(...pages.slice(index, index + 1)));
  }
  return [...read].map(([name, pages]) => (pages.length === 1 && pages[0] ? pages[0] : joined(name, pages)));
}

import { xmlEncodeAttr } from "@cj-tech-master/excelts/xml";
import { CustomRangeType, type ICellData, type IWorkbookData, ObjectMatrix } from "@univerjs/core";
import { deserializeRangeWithSheet, isReferenceString } from "@univerjs/engine-formula";
import { cellName, positionsIn } from "../../src/sheets/core/cells";
import { sheetPrefix } from "../../src/sheets/core/references";
import { valueOf } from "../univer/cells";
import { addressOf, areaOf, rangeAt } from "./notation";
import { allNamed, type SheetPart } from "./package-parts";
import type { Resources } from "./resources";

interface Link {
  /** An address, or a place in the workbook in Univer's spelling: #gid=sheet-1&range=A1, or #rangeid=name-3. */
  url: string;
  tooltip?: string;
}

type Sheets = IWorkbookData["sheets"];
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function gridPlace(location: string, ownId: string, sheets: Sheets, names: Resources["names"]): string | undefined {
  const named = Object.values(names).find(({ name }) => name.toLowerCase() === location.toLowerCase());
  if (named) return `#rangeid=${named.id}`;
  if (!isReferenceString(location)) return undefined;
  const { sheetName } = deserializeRangeWithSheet(location);
  const id = sheetName ? Object.values(sheets).find(({ name }) => name === sheetName)?.id : ownId;
  return id && `#gid=${id}&range=${addressOf(rangeAt(location))}`;
}

function filePlace(url: string, sheets: Sheets, names: Resources["names"]): string | undefined {
  const place = new URLSearchParams(url.slice(1));
  const sheet = sheets[place.get("gid") ?? ""]?.name;
  return sheet ? sheetPrefix(sheet) + (place.get("range") ?? "A1") : names[place.get("rangeid") ?? ""]?.name;
}

/** Univer's links are rich text, which would turn a number or formula into words. Such a cell keeps its link aside. */
function linked(cell: ICellData, link: Link, rangeId: string): ICellData {
  if (cell.f || typeof cell.v !== "string" || cell.v.includes("\n")) return { ...cell, custom: { hyperlink: link } };
  const range = {
    startIndex: 0,
    endIndex: cell.v.length - 1,
    rangeType: CustomRangeType.HYPERLINK,
    rangeId,
    properties: link,
  };
  const body = { dataStream: `${cell.v}\r\n`, customRanges: [range] };
  return { ...cell, p: { id: rangeId, documentStyle: {}, body } };
}

/** Puts a sheet's links into its cells. False if one leads nowhere. */
export function readLinks({ xml, targets }: SheetPart, id: string, sheets: Sheets, names: Resources["names"]): boolean {
  const cells = new ObjectMatrix(sheets[id]?.cellData);
  const kept = allNamed(xml, "hyperlink").map(({ attributes: { ref = "", location, tooltip, ...others } }) => {
    const address = targets.get(others["r:id"] ?? "");
    const url = address ? address + (location ? `#${location}` : "") : gridPlace(location ?? "", id, sheets, names);
    for (const { row, column } of url ? positionsIn(areaOf(rangeAt(ref, sheets[id]))) : []) {
      const cell = cells.getValue(row, column);
      if (url && cell && (cell.f || valueOf(cell) !== ""))
        cells.setValue(row, column, linked(cell, { url, tooltip }, `${id}-link-${row}-${column}`));
    }
    return url;
  });
  return kept.every(Boolean);
}

/** A sheet's links, as its own XML and the relationships that this needs. The library would turn linked numbers into text. */
export function fileLinks(
  id: string,
  sheets: Sheets,
  names: Resources["names"],
): { xml: string; relationships: string } {
  const links: string[] = [];
  const targets: string[] = [];
  new ObjectMatrix(sheets[id]?.cellData).forValue((row, column, cell) => {
    // The rich text of a formula is what HYPERLINK gave.
    const inText = cell?.f ? undefined : cell?.p?.body?.customRanges?.[0]?.properties;
    const { url, tooltip } = (inText ?? cell?.custom?.hyperlink ?? {}) as Partial<Link>;
    if (!url || (!cell.f && valueOf(cell) === "")) return;
    const start = `<hyperlink ref="${cellName({ row, column })}"${tooltip ? ` tooltip="${xmlEncodeAttr(tooltip)}"` : ""}`;
    if (url.startsWith("#")) {
      const place = filePlace(url, sheets, names);
      if (place) links.push(`${start} location="${xmlEncodeAttr(place)}"/>`);
    } else {
      const target = `Type="${RELATIONSHIPS}/hyperlink" Target="${xmlEncodeAttr(url)}" TargetMode="External"`;
      links.push(`${start} r:id="rId${targets.length}"/>`);
      targets.push(`<Relationship Id="rId${targets.length}" ${target}/>`);
    }
  });
  return {
    xml: links.length > 0 ? `<hyperlinks>${links.join("")}</hyperlinks>` : "",
    relationships:
      targets.length > 0
        ? `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets.join("")}</Relationships>`
        : "",
  };
}

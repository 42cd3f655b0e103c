import { strToU8, zipSync } from "fflate";

/* Small .xlsx files, written out by hand in the shapes that Excel stores. */

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const SPACES = `${MAIN} xmlns:r="${RELATIONSHIPS}"`;
const X14 = 'xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main"';
export const XM = 'xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main"';

export const extension = (uri, content) => `<ext uri="{${uri}}" ${X14}>${content}</ext>`;

const relationships = (targets) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets
    .map(([type, target], index) => {
      const mode = type === "hyperlink" ? ' TargetMode="External"' : "";
      return `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"${mode}/>`;
    })
    .join("")}</Relationships>`;

/** A cell is text, a number, or { f, v, s }. */
function cellXml(cell, address) {
  const { f, v, s } = typeof cell === "object" ? cell : { v: cell, f: undefined, s: undefined };
  const start = `<c r="${address}"${s ? ` s="${s}"` : ""}`;
  if (typeof v === "string" && !f) return `${start} t="inlineStr"><is><t>${v}</t></is></c>`;
  return `${start}${typeof v === "string" ? ' t="str"' : ""}>${f ? `<f>${f}</f>` : ""}<v>${v}</v></c>`;
}

function sheetXml({ rows = [], rowAttributes = {}, before = "", after = "" }) {
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}" ${rowAttributes[row + 1] ?? ""}>${cells
        .map((cell, column) => (cell === null ? "" : cellXml(cell, `${"ABCDEFGHIJ"[column]}${row + 1}`)))
        .join("")}</row>`,
  );
  return `<worksheet ${SPACES}>${before}<sheetData>${data.join("")}</sheetData>${after}</worksheet>`;
}

/** Style 1 has the number format given, and style 2 is filled with the theme's first accent. */
const stylesXml = (numberFormat) => `<styleSheet ${MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="${numberFormat}"/></numFmts>
<fonts count="1"><font><sz val="11"/><color theme="1"/><name val="Aptos Narrow"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor theme="4"/><bgColor indexed="64"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="0" fillId="2" borderId="0" applyFill="1"/></cellXfs></styleSheet>`;

const THEME = `<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"><a:themeElements><a:clrScheme name="Office">
<a:dk1><a:sysClr val="windowText" lastClr="000000"/></a:dk1><a:lt1><a:sysClr val="window" lastClr="FFFFFF"/></a:lt1>
<a:accent1><a:srgbClr val="156082"/></a:accent1></a:clrScheme></a:themeElements></a:theme>`;

/** Each sheet has `rows`, the XML `before` and `after` them, and the [type, target] of each of its `links`. */
export function excelFile(sheets, { names = "", numberFormat = "0.0", parts = {} } = {}) {
  const tabs = Object.entries(sheets);
  const texts = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${SPACES}><fileVersion appName="xl"/><workbookPr defaultThemeVersion="202300"/><sheets>${tabs
      .map(([name], index) => `<sheet name="${name}" sheetId="${index + 7}" r:id="rId${index + 1}"/>`)
      .join("")}</sheets>${names && `<definedNames>${names}</definedNames>`}<calcPr calcId="191029"/></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(
      tabs.map((_, index) => ["worksheet", `worksheets/sheet${index + 1}.xml`]),
    ),
    "xl/styles.xml": stylesXml(numberFormat),
    "xl/theme/theme1.xml": THEME,
    ...parts,
  };
  for (const [index, [, sheet]] of tabs.entries()) {
    texts[`xl/worksheets/sheet${index + 1}.xml`] = sheetXml(sheet);
    if (sheet.links) texts[`xl/worksheets/_rels/sheet${index + 1}.xml.rels`] = relationships(sheet.links);
  }
  return zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
}

export const tableXml = (name, ref, columns, { attributes = "", filter = "" } = {}) =>
  `<table ${MAIN} id="1" name="${name}" displayName="${name}" ref="${ref}" ${attributes}>${filter}<tableColumns>${columns
    .map((column, index) => `<tableColumn id="${index + 1}" name="${column}"/>`)
    .join("")}</tableColumns></table>`;

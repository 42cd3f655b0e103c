import type { XmlElement } from "@cj-tech-master/excelts/xml";
import { childrenOf, localName, type PackageParts } from "./package-parts";

/* Only what is listed as kept passes in silence. So a feature that Excel gains later is announced too. */

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Drawings are judged by what they hold. The rest are kept, or are Excel's own bookkeeping. */
const KEPT_PARTS =
  /\/$|\.rels$|^\[Content_Types]|^docProps\/(app|core|thumbnail)|^xl\/((workbook|styles|sharedStrings|metadata|calcChain)\.xml|(worksheets|theme|drawings|printerSettings|webextensions|persons)\/)/;

/** The same for the elements of the workbook, its sheets and their extensions. Some only point to a part. */
const KEPT_ELEMENTS =
  words(`fileVersion workbookPr absPath revisionPtr bookViews sheets definedNames calcPr calcFeatures
  extCalcPr version sheetsCustomData pivotCaches externalReferences sheetPr dimension sheetViews sheetFormatPr cols
  sheetCalcPr autoFilter sortState mergeCells phoneticPr conditionalFormatting conditionalFormattings dataValidations
  hyperlinks printOptions pageMargins pageSetup headerFooter ignoredErrors drawing legacyDrawing tableParts`);
const WRAPPERS = words("extLst ext AlternateContent Choice Fallback");

/** What users call the parts and elements that are not kept. */
const COMMON_NAMES: Record<string, RegExp> = {
  charts: /^xl\/chart/,
  macros: /^xl\/(vba|macrosheets)/,
  "pictures and shapes": /^xl\/media|^picture|^legacyDrawingHF/,
  "pivot tables": /^xl\/pivot/,
  "tables (their cells and formulas are kept)": /^xl\/tables/,
  "notes and comments": /^xl\/(comments|threadedComments)/,
  "links to other workbooks and data": /^xl\/(externalLinks|connections|queryTables)/,
  "check boxes and buttons": /^xl\/(ctrlProps|activeX|featurePropertyBag)|^controls/,
  "document properties": /^(docProps|docMetadata|customXml)/,
  slicers: /slicer/,
  sparklines: /^sparkline/,
  protection: /Protection$|^protectedRanges|^fileSharing/,
  "page breaks": /Breaks$/,
};

/** What is lost from inside a part that is otherwise kept. */
const DETAILS: [what: string, path: RegExp, content: RegExp][] = [
  ["pictures and shapes", /^xl\/drawings\/[^/]*xml$/, /<(\w+:)?(sp|pic|cxnSp)[ >]/],
  ["mixed formats within a cell", /^xl\/(sharedStrings|worksheets\/sheet)/, /<rPr>/],
  ["what-if data tables", /^xl\/worksheets\/sheet/, /<f [^>]*t="dataTable"/],
  ["split windows", /^xl\/worksheets\/sheet/, /<pane (?![^>]*state="frozen)/],
  ["right-to-left layout", /^xl\/worksheets\/sheet/, /<sheetView [^>]*rightToLeft="(1|true)"/],
  ["calculation options", /^xl\/workbook/, /<calcPr [^>]*(iterate="(1|true)"|calcMode="manual"|fullPrecision="0")/],
  ["patterned fills", /^xl\/styles/, /<gradientFill|patternType="(?!none|solid|gray125)/],
  ["diagonal borders", /^xl\/styles/, /<diagonal style/],
  ["colours from Excel 2003's palette", /^xl\/styles/, /<(c|fgC)olor indexed="([1-5]\d|6[0-3])"/],
  [
    "indents and rarer alignments",
    /^xl\/styles/,
    /indent="[1-9]|shrinkToFit="(1|true)"|horizontal="(fill|centerC|distr)|textRotation="255|<vertAlign val="su/,
  ],
];

function unkeptElements(parent?: XmlElement): string[] {
  return childrenOf(parent).flatMap((element) => {
    const name = localName(element);
    if (WRAPPERS.has(name)) return unkeptElements(element);
    const isEmpty = element.children.length === 0 && Object.keys(element.attributes).length === 0;
    return isEmpty || KEPT_ELEMENTS.has(name) ? [] : name;
  });
}

/** What the file holds that the playground has no place for. */
export function unkeptFeatures(file: PackageParts): string[] {
  const paths = [...file.parts.keys()];
  const unkept = [
    ...paths.filter((path) => !KEPT_PARTS.test(path)),
    ...[file.xml("xl/workbook.xml"), ...file.sheets.map(({ xml }) => xml)].flatMap(unkeptElements),
  ];
  const nameOf = (feature: string): string =>
    Object.keys(COMMON_NAMES).find((name) => COMMON_NAMES[name]?.test(feature)) ??
    `"${feature.replace(/^xl\/|\d*[./].*/g, "")}" (a feature that it does not know)`;
  const details = paths.flatMap((path) => {
    const tests = DETAILS.filter(([, part]) => part.test(path));
    const text = tests.length > 0 ? file.text(path) : "";
    return tests.flatMap(([what, , content]) => (content.test(text) ? what : []));
  });
  return [...unkept.map(nameOf), ...details];
}

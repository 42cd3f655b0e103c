import type { ConditionalFormattingRule, Style, Worksheet } from "@cj-tech-master/excelts";
import { textContent, type XmlElement } from "@cj-tech-master/excelts/xml";
import type { IRange, IWorksheetData } from "@univerjs/core";
import { gridFilter } from "./filters";
import { gridHighlight } from "./highlights";
import { rangeAt } from "./notation";
import { allNamed, childrenOf, type SheetPart } from "./package-parts";
import type { Resources } from "./resources";
import { gridValidation } from "./validations";

const MOST_EMPTY_ROWS = 1000;

/** An extension gives in an element what the plain form gives in an attribute. */
const addressesOf = (rule: XmlElement): string =>
  rule.attributes.sqref ?? allNamed(rule, "sqref").map(textContent).join(" ");

function inlineStyle(rule: XmlElement): Partial<Style> {
  const [font, fill, border] = ["font", "fill", "border"].map((name) => allNamed(rule, name)[0]);
  const color = (parent?: XmlElement, name: string = "color"): object => ({
    argb: allNamed(parent, name)[0]?.attributes.rgb,
  });
  const has = (name: string): boolean =>
    allNamed(font, name).some(({ attributes }) => !/^(0|false|none)$/.test(attributes.val ?? ""));
  return {
    font: { bold: has("b"), italic: has("i"), underline: has("u"), strike: has("strike"), color: color(font) },
    fill: { type: "pattern", pattern: "solid", bgColor: color(fill, "bgColor") },
    border: Object.fromEntries(
      childrenOf(border).map((side) => [side.name, { ...side.attributes, color: color(side) }]),
    ),
    numFmt: allNamed(rule, "numFmt")[0]?.attributes.formatCode,
  };
}

/** Excel stores a highlight that reads another sheet in its x14 extension, of which the library reads only data bars. */
function highlightsOf(sheet: Worksheet, xml: XmlElement): { ref: string; rule: ConditionalFormattingRule }[] {
  const plain = sheet.conditionalFormattings
    .flatMap(({ ref, rules }) => rules.map((rule) => ({ ref, rule })))
    .filter(({ rule }) => rule.type === "dataBar" || !(rule as { x14Id?: string }).x14Id);
  const extended = allNamed(xml, "conditionalFormattings")
    .flatMap(childrenOf)
    .flatMap((format) =>
      allNamed(format, "cfRule").map((element) => {
        const { type, operator, priority } = element.attributes;
        const formulae = childrenOf(element).flatMap((child) => (child.name === "xm:f" ? textContent(child) : []));
        const rule = { type, operator, priority: Number(priority), formulae, style: inlineStyle(element) };
        return { ref: addressesOf(format), rule: rule as ConditionalFormattingRule };
      }),
    );
  return [...plain, ...extended.filter(({ rule }) => rule.type !== "dataBar")];
}

/** Adds a sheet's drop-downs, highlights and filter to `resources`. Gives what it had to leave out. */
export function readRules(
  sheet: Worksheet,
  { xml, tables }: SheetPart,
  data: Partial<IWorksheetData>,
  resources: Resources,
): string[] {
  const { id = "", rowCount = 0, columnCount = 0 } = data;
  const lost: string[] = [];
  // A rule may reach below the last cell, to cover rows yet to be typed.
  function rangesAt(addresses: string): IRange[] {
    const most = { rowCount: rowCount + MOST_EMPTY_ROWS, columnCount };
    const ranges = addresses.split(" ").map((address) => rangeAt(address, most));
    data.rowCount = Math.max(data.rowCount ?? 0, ...ranges.map(({ endRow }) => endRow + 1));
    return ranges;
  }
  resources.validations[id] = allNamed(xml, "dataValidation").flatMap((element, index) => {
    const kept = gridValidation(element, `${id}-check-${index}`, rangesAt(addressesOf(element)));
    if (!kept) lost.push(`some checks of entries on "${sheet.name}"`);
    return kept ?? [];
  });
  resources.highlights[id] = highlightsOf(sheet, xml)
    .sort((first, second) => (first.rule.priority ?? 0) - (second.rule.priority ?? 0))
    .flatMap(({ rule, ref }, index) => {
      const ranges = rangesAt(ref);
      const kept = ranges[0] && gridHighlight(rule, ranges[0]);
      if (!kept) lost.push(`some conditional formats on "${sheet.name}"`);
      return kept ? { cfId: `${id}-format-${index}`, stopIfTrue: false, ranges, rule: kept } : [];
    });
  // A sheet of the playground has one filter at most.
  const filters = [xml, ...tables].flatMap(childrenOf).filter(({ name }) => name === "autoFilter");
  for (const filter of filters.map((element) => gridFilter(element, data))) {
    if (filter) resources.filters[id] ??= filter;
    if (!filter || resources.filters[id] !== filter) lost.push(`a filter on "${sheet.name}" (its rows are shown)`);
  }
  return lost;
}

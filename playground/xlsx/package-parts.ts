import { parseXml, type XmlElement } from "@cj-tech-master/excelts/xml";
import { ColorKit } from "@univerjs/core";
import { strFromU8, strToU8 } from "fflate";

const THEME_ORDER = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(" ");
const LIBRARY_PARTS = /^xl\/(_rels\/workbook.xml.rels|(workbook|styles|sharedStrings|worksheets\/[^/]+).xml)$/;

export const childrenOf = (element?: XmlElement): XmlElement[] =>
  element?.children.filter((child) => child.type === "element") ?? [];

/** An extension spells the same elements with a prefix, such as x14. */
export const localName = ({ name }: XmlElement): string => name.replace(/.*:/, "");

/** Every element of that name, however deep, and whatever its prefix. */
export function allNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return childrenOf(element).flatMap((child) => (localName(child) === name ? child : allNamed(child, name)));
}

export const isOn = (attribute?: string): boolean => attribute === "1" || attribute === "true";

export interface SheetPart {
  name: string;
  /** Among the tabs, of which some may be charts. */
  position: number;
  /** All but its cells. */
  xml: XmlElement;
  tables: XmlElement[];
  /** What its relationships lead to, by their ids. */
  targets: Map<string, string>;
}

/** The XML of an .xlsx file, for what the library does not read or reads wrongly. */
export class PackageParts {
  readonly sheets: SheetPart[];
  private readonly themeColors: (string | undefined)[] = [];

  constructor(readonly parts: Map<string, Uint8Array>) {
    const [scheme] = allNamed(this.xml("xl/theme/theme1.xml"), "clrScheme");
    this.themeColors = THEME_ORDER.map((name) => {
      const { lastClr, val } = childrenOf(allNamed(scheme, name)[0])[0]?.attributes ?? {};
      return lastClr ?? val;
    });
    const paths = this.targetsOf("xl/workbook.xml");
    this.sheets = allNamed(this.xml("xl/workbook.xml"), "sheet").flatMap(({ attributes }, position) => {
      const path = paths.get(attributes["r:id"] ?? "") ?? "";
      const xml = this.xml(path);
      if (!xml) throw new Error(`the sheet "${attributes.name}" is missing`);
      const targets = this.targetsOf(path);
      const tables = allNamed(xml, "tablePart").flatMap(
        (part) => this.xml(targets.get(part.attributes["r:id"] ?? "")) ?? [],
      );
      return localName(xml) === "worksheet" ? { name: attributes.name ?? "", position, xml, tables, targets } : [];
    });
  }

  /** With the theme's colours spelled out, since the playground has no themes. */
  text(path: string): string {
    const text = strFromU8(this.parts.get(path) ?? new Uint8Array());
    return text.replace(/<(\w*[cC]olor) ([^>]*theme="(\d+)"[^>]*?)\/>/g, (whole, tag, attributes, index) => {
      const hex = this.themeColors[index];
      const tint = Number(/tint="(.*?)"/.exec(attributes)?.[1] ?? 0);
      const mixed = hex && ColorKit.mix(`#${hex}`, tint > 0 ? "#ffffff" : "#000000", Math.abs(tint)).toHexString();
      return mixed ? `<${tag} rgb="FF${mixed.slice(1, 7)}"/>` : whole;
    });
  }

  xml(path: string = ""): XmlElement | undefined {
    const text = this.text(path).replace(/<sheetData>.*<\/sheetData>/s, "");
    return text ? parseXml(text).root : undefined;
  }

  /** The cells, styles and names. Charts and the like are withheld, since one that it cannot read would stop it. */
  forLibrary(): Record<string, Uint8Array> {
    // The library takes one backslash from each escape in a number format.
    const doubled = (text: string): string => text.replace(/<numFmt [^>]*/g, (tag) => tag.replaceAll("\\", "\\\\"));
    const paths = [...this.parts.keys()].filter((path) => LIBRARY_PARTS.test(path));
    return Object.fromEntries(paths.map((path) => [path, strToU8(doubled(this.text(path)))]));
  }

  private targetsOf(path: string): Map<string, string> {
    const relationships = childrenOf(this.xml(path.replace(/[^/]+$/, "_rels/$&.rels")));
    return new Map(
      relationships.map(({ attributes: { Id = "", Target = "", TargetMode } }) => [
        Id,
        TargetMode === "External" ? Target : new URL(Target, `file:///${path}`).pathname.slice(1),
      ]),
    );
  }
}

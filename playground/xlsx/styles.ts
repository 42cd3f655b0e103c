import type { Border, Color, Style } from "@cj-tech-master/excelts";
import {
  BooleanNumber,
  BorderStyleTypes,
  ColorKit,
  HorizontalAlign,
  type IBorderStyleData,
  type IColorStyle,
  type IStyleData,
  type Nullable,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/core";
import { pairing, present } from "./notation";

const ACROSS = pairing([
  [HorizontalAlign.LEFT, "left"],
  [HorizontalAlign.CENTER, "center"],
  [HorizontalAlign.RIGHT, "right"],
  [HorizontalAlign.JUSTIFIED, "justify"],
]);
const DOWN = pairing([
  [VerticalAlign.TOP, "top"],
  [VerticalAlign.MIDDLE, "middle"],
  [VerticalAlign.BOTTOM, "bottom"],
]);
const LINES = pairing([
  [BorderStyleTypes.THIN, "thin"],
  [BorderStyleTypes.HAIR, "hair"],
  [BorderStyleTypes.DOTTED, "dotted"],
  [BorderStyleTypes.DASHED, "dashed"],
  [BorderStyleTypes.DOUBLE, "double"],
  [BorderStyleTypes.MEDIUM, "medium"],
  [BorderStyleTypes.MEDIUM_DASHED, "mediumDashed"],
  [BorderStyleTypes.THICK, "thick"],
]);

export function fileColor(css: Nullable<string>): Partial<Color> | undefined {
  return css ? { argb: `FF${new ColorKit(css).toHexString().slice(1, 7).toUpperCase()}` } : undefined;
}

export const gridColor = ({ argb }: Partial<Color> = {}): string | undefined =>
  argb && `#${argb.slice(-6).toLowerCase()}`;

const colorStyle = (color?: Partial<Color>): IColorStyle | undefined => present({ rgb: gridColor(color) });
const isOn = (flag: Nullable<BooleanNumber>): true | undefined => (flag ? true : undefined);
const flagOf = (on: unknown): BooleanNumber | undefined => (on ? BooleanNumber.TRUE : undefined);

/** A conditional format takes its fill from the background colour, and a cell from the foreground. */
export function fileStyle(style: IStyleData, fillKey: "fgColor" | "bgColor" = "fgColor"): Partial<Style> {
  const { ff, fs, bl, it, ul, st, cl, bg, bd, ht, vt, tb, tr, n } = style;
  const line = (side: Nullable<IBorderStyleData>): Partial<Border> | undefined =>
    side?.s ? { style: LINES.toFile(side.s) ?? "thin", color: fileColor(side.cl?.rgb) } : undefined;
  return {
    font: present({
      name: ff ?? undefined,
      size: fs ?? undefined,
      bold: isOn(bl),
      italic: isOn(it),
      underline: isOn(ul?.s),
      strike: isOn(st?.s),
      color: fileColor(cl?.rgb),
    }),
    fill: bg?.rgb ? { type: "pattern", pattern: "solid", [fillKey]: fileColor(bg.rgb) } : undefined,
    border: present({ top: line(bd?.t), bottom: line(bd?.b), left: line(bd?.l), right: line(bd?.r) }),
    alignment: present({
      horizontal: ACROSS.toFile(ht),
      vertical: DOWN.toFile(vt),
      wrapText: tb === WrapStrategy.WRAP || undefined,
      textRotation: tr?.a ? -tr.a : undefined,
    }),
    numFmt: n?.pattern,
  };
}

export function gridStyle({ font = {}, fill, border = {}, alignment = {}, numFmt }: Partial<Style>): IStyleData {
  const line = (side?: Partial<Border>): IBorderStyleData | undefined =>
    side?.style && {
      s: LINES.fromFile(side.style) ?? BorderStyleTypes.THIN,
      cl: colorStyle(side.color) ?? { rgb: "#000000" },
    };
  const pattern = typeof numFmt === "object" ? numFmt.formatCode : numFmt;
  const { textRotation } = alignment;
  const style: IStyleData = {
    ff: font.name,
    fs: font.size,
    bl: flagOf(font.bold),
    it: flagOf(font.italic),
    ul: font.underline ? { s: BooleanNumber.TRUE } : undefined,
    st: font.strike ? { s: BooleanNumber.TRUE } : undefined,
    cl: colorStyle(font.color),
    bg: fill?.type === "pattern" && fill.pattern !== "none" ? colorStyle(fill.fgColor ?? fill.bgColor) : undefined,
    bd: present({ t: line(border.top), b: line(border.bottom), l: line(border.left), r: line(border.right) }),
    ht: ACROSS.fromFile(alignment.horizontal),
    vt: DOWN.fromFile(alignment.vertical),
    tb: alignment.wrapText ? WrapStrategy.WRAP : undefined,
    tr: typeof textRotation === "number" && textRotation !== 0 ? { a: -textRotation } : undefined,
    n: pattern && pattern !== "General" ? { pattern } : undefined,
  };
  return present(style) ?? {};
}

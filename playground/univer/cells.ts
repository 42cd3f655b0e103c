import {
  BooleanNumber,
  BorderStyleTypes,
  CellValueType,
  HorizontalAlign,
  type ICellData,
  type IRange,
  type IStyleData,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/core";
import type { CellValue } from "../../src/input/cells";
import { type Area, type CellInput, isFormula } from "../../src/sheets/core/cells";
import type { Style } from "../../src/sheets/core/changes";

const ALIGNMENTS = { left: HorizontalAlign.LEFT, center: HorizontalAlign.CENTER, right: HorizontalAlign.RIGHT };
const CLEARED = { v: null, f: null, si: null, p: null };

export type Matrix = Record<number, Record<number, ICellData>>;

export const rangeOf = ({ row, column, rows, columns }: Area): IRange => ({
  startRow: row,
  startColumn: column,
  endRow: row + rows - 1,
  endColumn: column + columns - 1,
});

export function cellData(input: CellInput): ICellData {
  if (isFormula(input)) return { ...CLEARED, f: input.formula };
  if (input === "") return { ...CLEARED };
  if (typeof input === "number") return { ...CLEARED, v: input, t: CellValueType.NUMBER };
  if (typeof input === "boolean") return { ...CLEARED, v: Number(input), t: CellValueType.BOOLEAN };
  // Forced text shows an apostrophe when edited, so it is used only for text that could be read as another type.
  const isPlain = /^\s*\p{L}/u.test(input) && !/^(true|false)$/i.test(input);
  return { ...CLEARED, v: input, t: isPlain ? CellValueType.STRING : CellValueType.FORCE_STRING };
}

export function valueOf(cell: ICellData | null | undefined | void): CellValue {
  if (cell?.p?.body) return cell.p.body.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n");
  if (cell?.v === null || cell?.v === undefined) return "";
  return cell.t === CellValueType.BOOLEAN ? Boolean(cell.v) : cell.v;
}

export function styleData({
  bold,
  italic,
  underline,
  size,
  color,
  fill,
  align,
  wrap,
  grid,
  numberFormat,
}: Style): IStyleData {
  const line = { s: BorderStyleTypes.THIN, cl: { rgb: grid } };
  return {
    ...(bold && { bl: BooleanNumber.TRUE }),
    ...(italic && { it: BooleanNumber.TRUE }),
    ...(underline && { ul: { s: BooleanNumber.TRUE } }),
    ...(size && { fs: size }),
    ...(color && { cl: { rgb: color } }),
    ...(fill && { bg: { rgb: fill } }),
    ...(align && { ht: ALIGNMENTS[align] }),
    ...(wrap && { tb: WrapStrategy.WRAP, vt: VerticalAlign.TOP }),
    ...(grid && { bd: { t: line, b: line, l: line, r: line } }),
    ...(numberFormat && { n: { pattern: numberFormat } }),
  };
}

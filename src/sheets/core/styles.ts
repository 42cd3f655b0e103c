import type { Style } from "./changes";

export const COLORS = {
  ink: "#1f2937",
  muted: "#5b6472",
  brand: "#4b2e83",
  brandTint: "#e9e3f5",
  input: "#fffbe6",
  inputLine: "#e6d9a8",
  result: "#f4f5f7",
  resultLine: "#dcdfe5",
  warning: "#a4262c",
  warningTint: "#fde7e9",
  changed: "#ffd9a0",
  good: "#0b6a0b",
  goodTint: "#dff6dd",
} as const;

export const TAB_COLORS = {
  character: "#4b2e83",
  package: "#0f7b6c",
  campaign: "#b7791f",
  fight: "#a4262c",
  copy: "#8a8f98",
} as const;

export const STYLES = {
  title: { bold: true, size: 16, color: COLORS.brand },
  caption: { italic: true, size: 9, color: COLORS.muted },
  band: { bold: true, color: "#ffffff", fill: COLORS.brand },
  header: { bold: true, color: COLORS.brand, fill: COLORS.brandTint },
  centredHeader: { bold: true, color: COLORS.brand, fill: COLORS.brandTint, align: "center" },
  label: { color: COLORS.ink },
  code: { color: COLORS.muted, size: 9, align: "center" },
  input: { fill: COLORS.input, grid: COLORS.inputLine, align: "left" },
  numberInput: { fill: COLORS.input, grid: COLORS.inputLine, align: "center" },
  result: { fill: COLORS.result, grid: COLORS.resultLine, align: "center" },
  keyResult: { fill: COLORS.result, grid: COLORS.resultLine, align: "center", bold: true },
  textResult: { fill: COLORS.result, grid: COLORS.resultLine, align: "left" },
  workings: { color: COLORS.muted, size: 9 },
  warning: { color: COLORS.warning, bold: true },
} as const satisfies Record<string, Style>;

/** Pixels that the longest of `texts` needs at the sheets' font size. */
export function widthFor(texts: readonly string[], least: number, most: number = 340): number {
  const widest = texts.reduce((length, text) => Math.max(length, text.length), 0);
  return Math.min(most, Math.max(least, Math.ceil(widest * 6.8) + 14));
}

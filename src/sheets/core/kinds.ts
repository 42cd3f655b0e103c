import type { RawGrid } from "../../input/cells";

/** Each kind comes after those that its formulas read. */
export const SHEET_KINDS = [
  "rules",
  "package",
  "character",
  "foes",
  "comparison",
  "roster",
  "party",
  "fight",
  "log",
] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

/** What a sheet says of itself. Each kind counts its own versions. */
export interface Marker {
  kind: SheetKind;
  version: number;
}

/** The part of every sheet that is searched for its marker. */
export const CORNER = { rows: 20, columns: 4 };

export const markerText = ({ kind, version }: Marker): string => `Bardic Tales ${kind} sheet, layout ${version}`;

export function readMarker(corner: RawGrid): Marker | undefined {
  for (const cell of corner.flat()) {
    const [, typed, version] = /^Bardic Tales (\w+) sheet, layout (\d+)$/.exec(String(cell)) ?? [];
    const kind = SHEET_KINDS.find((known) => known === typed);
    if (kind) return { kind, version: Number(version) };
  }
  return undefined;
}

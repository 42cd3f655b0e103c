import type { RawGrid } from "../input/cells";

export const SHEET_KINDS = ["character", "rules", "package", "roster", "party", "fight", "log"] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

export const LAYOUT_VERSION = 1;

/** The part of every sheet that is searched for its marker. */
export const CORNER = { rows: 20, columns: 4 };

export const markerOf = (kind: SheetKind): string => `Bardic Tales ${kind} sheet, layout ${LAYOUT_VERSION}`;

export function readMarker(corner: RawGrid): { kind: SheetKind; version: number } | undefined {
  for (const cell of corner.flat()) {
    const [, typed, version] = /^Bardic Tales (\w+) sheet, layout (\d+)$/.exec(String(cell)) ?? [];
    const kind = SHEET_KINDS.find((known) => known === typed);
    if (kind) return { kind, version: Number(version) };
  }
  return undefined;
}

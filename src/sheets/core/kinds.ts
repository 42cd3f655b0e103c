import type { RawGrid } from "../../input/cells";

/**
 * Every kind of sheet, with the layout that it is written in. Each comes after those that its formulas read. A kind
 * added here fails to compile until it has a descriptor, a place in the campaign file, and a view of the pane.
 */
export const LAYOUT_VERSIONS = {
  "skill list": 1,
  equipment: 1,
  rules: 3,
  package: 3,
  character: 3,
  foes: 2,
  comparison: 2,
  roster: 3,
  party: 3,
  fight: 3,
  log: 2,
};
export type SheetKind = keyof typeof LAYOUT_VERSIONS;
export const SHEET_KINDS = Object.keys(LAYOUT_VERSIONS) as SheetKind[];

/** The kind and layout version recorded in a sheet's hidden marker cell. Each kind has its own version numbers. */
export interface Marker {
  kind: SheetKind;
  version: number;
}

/** The part of every sheet that is searched for its marker. */
export const CORNER = { rows: 20, columns: 4 };

export const markerText = (kind: SheetKind, version: number = LAYOUT_VERSIONS[kind]): string =>
  `Bardic Tales ${kind} sheet, layout ${version}`;

export function readMarker(corner: RawGrid): Marker | undefined {
  for (const cell of corner.flat()) {
    const [, typed, version] = /^Bardic Tales ([a-z ]+) sheet, layout (\d+)$/.exec(String(cell)) ?? [];
    const kind = SHEET_KINDS.find((known) => known === typed);
    if (kind) return { kind, version: Number(version) };
  }
  return undefined;
}

/** Takes the place of the marker on a tab that an upgrade has replaced. */
export const OLD_TAB_MARKER = "Kept as it was before the upgrade. Nothing typed here counts.";

export const isOldTab = (corner: RawGrid): boolean => corner.flat().includes(OLD_TAB_MARKER);

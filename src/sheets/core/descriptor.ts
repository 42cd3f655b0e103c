import { InputError } from "../../input/errors";
import type { HouseRules } from "../../rules/house/house-rules";
import type { Position, SheetCells } from "./cells";
import { CORNER, LAYOUT_VERSIONS, type Marker, readMarker, type SheetKind } from "./kinds";
import type { CharacterNames } from "./naming";
import type { Computed, Planned } from "./plan";

/** What a sheet may know of the workbook around it while it is planned or checked. */
export interface SheetContext {
  readonly rules: HouseRules;
  /** Made now if the workbook has none. */
  rulesSheet(): SheetCells;
  /** The current-layout sheets that the action has read or planned. A planned formula has no value yet. */
  sheetsOf(kind: SheetKind): SheetCells[];
  /** The defined names of the character on `sheet`: those that it has, or else free ones. */
  namesFor(sheet: string, character: string): CharacterNames;
  /** Plans another sheet, under the nearest free name. */
  create<Content>(descriptor: SheetDescriptor<Content>, title: string, content: Content): SheetCells;
}

/** A cell that shows a figure, under a label that every layout gives the same figure. */
export type FigureCell = [label: string, cell: Position];

/** A released layout. It keeps its own labels and headers, so that no change to the current layout can break it. */
export interface OlderLayout<Content> {
  read(sheet: SheetCells): Content;
  /** For a layout that is now several sheets: creates the others, just before the upgrade plans this one. */
  splitOff?(content: Content, context: SheetContext): void;
}

/**
 * All that the add-in knows of one kind of sheet. `Content` is everything entered on it, as plain data, usable or not.
 * An upgrade reads an older layout and plans the current one; a file is written from `read` and imported by `plan`.
 */
export interface SheetDescriptor<Content = unknown> {
  kind: SheetKind;
  read(sheet: SheetCells): Content;
  /** By version. */
  older?: Readonly<Record<number, OlderLayout<Content>>>;
  plan(name: string, content: Content, context: SheetContext): Planned;
  /** The formulas that the sheet should have. It is absent for a sheet with only values. */
  computed?(sheet: SheetCells, context: SheetContext): Computed;
  /**
   * Finds the figures on a sheet of any layout. An upgrade lists those that change, and repoints formulas that read
   * them.
   */
  figures?(sheet: SheetCells): FigureCell[];
}

export const markerOn = ({ values }: SheetCells): Marker | undefined =>
  readMarker(values.slice(0, CORNER.rows).map((row) => row.slice(0, CORNER.columns)));

/** The sheet's entry in a table of older layouts by version, or undefined if its layout is the current one. */
export function olderLayoutOf<Layout>(
  sheet: SheetCells,
  older: Readonly<Record<number, Layout>> = {},
): Layout | undefined {
  const marker = markerOn(sheet);
  if (!marker || marker.version === LAYOUT_VERSIONS[marker.kind]) return undefined;
  const layout = older[marker.version];
  if (!layout) throw new InputError(`"${sheet.name}" has layout ${marker.version}, which no release has written.`);
  return layout;
}

/** The content of a sheet of any released layout. */
export function contentOf<Content>(descriptor: SheetDescriptor<Content>, sheet: SheetCells): Content {
  return (olderLayoutOf(sheet, descriptor.older) ?? descriptor).read(sheet);
}

import type { Marker } from "../core/kinds";

export const ROSTER_MARKER: Marker = { kind: "roster", version: 2 };

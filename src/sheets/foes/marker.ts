import type { Marker } from "../core/kinds";

export const FOES_MARKER: Marker = { kind: "foes", version: 1 };

import type { Marker } from "../core/kinds";

export const CHARACTER_MARKER: Marker = { kind: "character", version: 2 };

import type { Marker } from "../core/kinds";

export const COMPARISON_MARKER: Marker = { kind: "comparison", version: 1 };

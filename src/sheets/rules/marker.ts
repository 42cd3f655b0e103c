import type { Marker } from "../core/kinds";

export const RULES_MARKER: Marker = { kind: "rules", version: 2 };

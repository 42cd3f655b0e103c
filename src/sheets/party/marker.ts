import type { Marker } from "../core/kinds";

export const PARTY_MARKER: Marker = { kind: "party", version: 2 };

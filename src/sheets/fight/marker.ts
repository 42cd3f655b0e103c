import type { Marker } from "../core/kinds";

export const FIGHT_MARKER: Marker = { kind: "fight", version: 2 };

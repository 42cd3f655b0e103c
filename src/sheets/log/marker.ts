import type { Marker } from "../core/kinds";

export const LOG_MARKER: Marker = { kind: "log", version: 1 };

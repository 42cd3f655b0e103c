import type { Marker } from "../core/kinds";

export const PACKAGE_MARKER: Marker = { kind: "package", version: 2 };

import { join } from "node:path";

export const ROOT = join(__dirname, "..");
export const DIST = join(ROOT, "dist");
export const CACHE = join(ROOT, ".cache");

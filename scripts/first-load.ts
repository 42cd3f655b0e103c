import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { StatsCompilation } from "webpack";
import { CACHE } from "./root";

/** The files that webpack says a bundle loads at once, without those loaded on demand. */
export function firstLoadOf(bundle: string): { gzipped: number; text: string } {
  const stats: StatsCompilation = JSON.parse(readFileSync(join(CACHE, `${bundle}.stats.json`), "utf8"));
  const assets = stats.entrypoints?.[bundle]?.assets;
  if (!assets) throw new Error(`Webpack built no bundle called ${bundle}.`);
  const texts = assets.map(({ name }) => readFileSync(join(stats.outputPath ?? "", name), "utf8"));
  return { gzipped: texts.reduce((bytes, text) => bytes + gzipSync(text).length, 0), text: texts.join("\n") };
}

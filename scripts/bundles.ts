import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./root";

const SOURCES = [
  "src",
  "functions",
  "taskpane",
  "playground",
  "cli",
  "webpack.config.js",
  "tsconfig.json",
  "package-lock.json",
];
const OUTPUTS = ["functions.js", "taskpane.js", "playground/playground.js", "cli.js"];
const STAMP = join(DIST, ".sources");

function filesUnder(path: string): string[] {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];
}

function sourcesDigest(): string {
  const hash = createHash("sha256");
  for (const file of SOURCES.map((source) => join(ROOT, source))
    .filter(existsSync)
    .flatMap(filesUnder))
    hash.update(readFileSync(file));
  return hash.digest("hex");
}

/** Runs webpack, unless the bundles were made from exactly these sources. */
export function buildBundles(): void {
  const digest = sourcesDigest();
  if (
    [STAMP, ...OUTPUTS.map((output) => join(DIST, output))].every(existsSync) &&
    readFileSync(STAMP, "utf8") === digest
  )
    return;
  console.error("Building the add-in and the playground…");
  // To standard error, since `npm pack` prints its own result on standard output.
  execFileSync(process.execPath, [require.resolve("webpack-cli/bin/cli.js")], {
    cwd: ROOT,
    stdio: ["ignore", process.stderr, "inherit"],
  });
  writeFileSync(STAMP, digest);
}

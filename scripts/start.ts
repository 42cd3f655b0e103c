import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./root";

function hasDesktopExcel(): boolean {
  if (process.platform === "darwin") return existsSync("/Applications/Microsoft Excel.app");
  return process.platform === "win32" && spawnSync("reg", ["query", "HKCR\\Excel.Application"]).status === 0;
}

if (hasDesktopExcel())
  process.exitCode = spawnSync("npm run start:excel", { stdio: "inherit", shell: true }).status ?? 1;
else void import(pathToFileURL(join(DIST, "cli.js")).href);

import { execFileSync } from "node:child_process";

// The tools load packages that they do not declare, and nothing else runs them on a machine without Excel.
test.each([
  ["office-addin-debugging", "stop"],
  ["office-addin-dev-certs", "install"],
  ["office-addin-manifest", "validate"],
])("%s loads, and offers %s", (tool, command) => {
  const help = execFileSync(process.execPath, [`node_modules/${tool}/cli.js`, "--help"], { encoding: "utf8" });
  expect(help).toContain(command);
});

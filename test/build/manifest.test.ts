import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OfficeAddinManifest } from "office-addin-manifest";
import { manifestVersion, readBaseUrl, writeSite } from "../../scripts/site";

const manifest = readFileSync("manifest.xml", "utf8").replace(/<!--.*?-->/gs, "");
const all = (pattern, text = manifest) => [...text.matchAll(pattern)].map(([, found]) => found);

test("the manifest asks for a shared runtime, and one page serves everything", () => {
  expect(manifest).toContain('<Set Name="SharedRuntime" MinVersion="1.1"/>');
  expect(manifest).toMatch(/<Host xsi:type="Workbook">\s*<Runtimes>\s*<Runtime resid="Taskpane.Url" lifetime="long"/);
  expect(all(/(?:<Page>|"ShowTaskpane">|<FunctionFile)[^/]*?resid="(.*?)"/g)).toEqual(Array(3).fill("Taskpane.Url"));
  expect(all(/<(Script|Page|Metadata|Namespace)\b/g)).toEqual(["Script", "Page", "Metadata"]);
});

test("each button has its parts in the documented order, and the right-click menu has the one that it may", () => {
  const buttons = all(/<Control xsi:type="Button"(.*?)<\/Control>/gs);
  expect(buttons.map((button) => all(/<(Label|Supertip|Icon|Action)\b/g, button).join())).toEqual(
    Array(6).fill("Label,Supertip,Icon,Action"),
  );
  expect(new Set(all(/<Control [^>]*id="(.*?)"/g)).size).toBe(6);
  const [menu] = all(/"ContextMenu">\s*<OfficeMenu id="ContextMenuCell">(.*?)<\/OfficeMenu>/gs);
  expect(all(/<FunctionName>(.*?)</g, menu)).toEqual(["explainCell"]);
});

test("each resource is defined, and within its length", () => {
  expect(new Set(all(/resid="(.*?)"/g))).toEqual(new Set(all(/<bt:\w+ id="(.{1,32}?)" /g)));
  for (const [group, limit] of Object.entries({ ShortStrings: 125, LongStrings: 250 })) {
    for (const text of all(/DefaultValue="(.*?)"/g, manifest.split(group)[1]))
      expect(text.length).toBeLessThanOrEqual(limit);
  }
});

test("a hosted site has a manifest of its own, and every address in it exists", async () => {
  const folder = mkdtempSync(join(tmpdir(), "bardic-tales-"));
  const base = readBaseUrl("https://example.org/games/bardic-tales");
  await writeSite(folder, base);
  const hosted = await OfficeAddinManifest.readManifestFile(join(folder, "manifest.xml"));
  expect(hosted).toMatchObject({ displayName: "Bardic Tales", hosts: ["Workbook"] });
  expect(hosted.id).not.toBe((await OfficeAddinManifest.readManifestFile("manifest.xml")).id);

  const text = ["manifest.xml", "functions.json"].map((path) => readFileSync(join(folder, path), "utf8")).join("");
  const paths = all(/"(https:[^"]*)"/g, text).map((url) => url.replace("https://example.org/games/bardic-tales/", ""));
  expect(paths).toContain("taskpane.html");
  expect(paths.filter((path) => !existsSync(join(folder, path)) && !existsSync(join("dist", path)))).toEqual([]);
  rmSync(folder, { recursive: true });
});

test("the version is the package's, and rises with the functions", async () => {
  const { version } = await OfficeAddinManifest.readManifestFile("dist/manifest.xml");
  expect(version.split(".").slice(0, 3).join(".")).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect(version).toMatch(/^\d+\.\d+\.\d+\.\d{1,5}$/);
  const last = (...parameters) =>
    Number(manifestVersion("1.0.0", { functions: [{ name: "BT.SL", parameters }] }).slice(6));
  expect(last({ name: "sn" }, { name: "roll" })).toBeGreaterThan(last({ name: "sn" }));
  expect(last({ name: "sn", description: "The chance" })).not.toBe(last({ name: "sn" }));
});

test("a base URL must be HTTPS", () => {
  expect(() => readBaseUrl("http://example.org")).toThrow("https://");
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { OfficeAddinManifest } from "office-addin-manifest";
import { CACHE, DIST } from "./root";

const MICROSOFT = "http://schemas.microsoft.com/office";
const OPEN_XML = "http://schemas.openxmlformats.org";

const relationship = (type: string, part: string): string =>
  `<Relationship Id="${part}" Type="${MICROSOFT}/2011/relationships/${type}" Target="/xl/webextensions/${part}.xml"/>`;

const contentType = (type: string, part: string): string =>
  `<Override PartName="/xl/webextensions/${part}.xml" ContentType="application/vnd.ms-office.${type}+xml"/>`;

/** A workbook that names the development add-in, so that Excel loads it and opens its pane. */
function withAddIn(workbook: Uint8Array, id: string, version: string): Uint8Array {
  const parts = unzipSync(workbook);
  const extended = (path: string, end: string, added: string): string =>
    strFromU8(parts[path] ?? new Uint8Array()).replace(end, added + end);
  const texts = {
    "[Content_Types].xml": extended(
      "[Content_Types].xml",
      "</Types>",
      contentType("webextensiontaskpanes", "taskpanes") + contentType("webextension", "webextension"),
    ),
    "_rels/.rels": extended("_rels/.rels", "</Relationships>", relationship("webextensiontaskpanes", "taskpanes")),
    "xl/webextensions/taskpanes.xml": `<taskpanes xmlns="${MICROSOFT}/webextensions/taskpanes/2010/11">
      <taskpane dockstate="right" visibility="1" width="350" row="1">
        <webextensionref xmlns:r="${OPEN_XML}/officeDocument/2006/relationships" r:id="webextension"/>
      </taskpane>
    </taskpanes>`,
    "xl/webextensions/_rels/taskpanes.xml.rels": `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">
      ${relationship("webextension", "webextension")}
    </Relationships>`,
    "xl/webextensions/webextension.xml": `<webextension xmlns="${MICROSOFT}/webextensions/webextension/2010/11" id="{${id}}">
      <reference id="${id}" version="${version}" store="developer" storeType="Registry"/>
      <alternateReferences/><properties/><bindings/><snapshot/>
    </webextension>`,
  };
  for (const [path, text] of Object.entries(texts)) parts[path] = strToU8(text);
  return zipSync(parts);
}

// The sideloading tool opens a given document as it is, and adds these parts only to its own blank one.
void OfficeAddinManifest.readManifestFile(join(DIST, "manifest.xml")).then(({ id = "", version = "" }) => {
  const sample = readFileSync(join(DIST, "sample-campaign.xlsx"));
  writeFileSync(join(CACHE, "sample-campaign.xlsx"), withAddIn(sample, id, version));
});

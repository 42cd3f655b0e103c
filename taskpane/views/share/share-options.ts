import { exportFile } from "../../../src/actions/export/exporting";
import { makePrintCopy } from "../../../src/actions/export/print-copy";
import { copyForGm, copyForPlayer, readPage } from "../../../src/actions/export/sharing";
import { fileText } from "../../../src/formats/json/json-files";
import type { CampaignFile } from "../../../src/formats/json/schemas/campaign";
import type { Workbook } from "../../../src/workbook/workbook";
import { fetchText, printPage, workbookBytes } from "./browser-output";

export type Subject = { kind: "character" | "package"; sheet: string } | { kind: "campaign"; sheet?: undefined };

export interface MadeFile {
  name: string;
  content: string | Uint8Array;
  /** A sentence for each thing that the file cannot hold. */
  leftOut?: string[];
}

export interface ShareOption {
  label: string;
  /** Returns a file to download, or a sentence on what was done. */
  take: () => Promise<MadeFile | string | void>;
}

export interface ShareGroup {
  title: string;
  about: string;
  ways: ShareOption[];
}

/** `site` is the relative path to the site's root. `origin` is the result of `originOf` for a character. */
export function shareOptionsFor(
  { kind, sheet }: Subject,
  workbook: Workbook,
  site: string,
  origin?: string,
): ShareGroup[] {
  const character = kind === "character" ? sheet : undefined;
  // Name the file after the character, since the GM's name for the tab may be a secret.
  const nameOf = ({ characters }: CampaignFile): string => characters[0]?.name ?? "New character kit";
  const asFile = (copy: CampaignFile, suffix: string = ""): MadeFile => ({
    name: `${nameOf(copy)}${suffix}.json`,
    content: fileText("campaign", copy),
  });
  const forPlayers: ShareOption[] = [
    {
      label: "Workbook",
      async take() {
        const copy = await copyForPlayer(workbook, character);
        return { name: `${nameOf(copy)}.xlsx`, content: await workbookBytes(copy, site) };
      },
    },
    { label: "Campaign file", take: async () => asFile(await copyForPlayer(workbook, character), " (copy)") },
  ];
  const print: ShareOption = { label: "Print or save as PDF", take: () => printPage(workbook, character) };
  const page: ShareOption = {
    label: character ? "Page for a phone" : "Booklet",
    async take() {
      const { title, text } = await readPage(workbook, character, character && (await fetchText(`${site}phone.js`)));
      return { name: `${title}.html`, content: text };
    },
  };
  const toSheet: ShareOption = {
    label: character ? "Copy to print" : "Copy the open sheet to print",
    take: async () =>
      `"${await makePrintCopy(workbook, character ?? (await workbook.activeCell()).sheet)}" holds values only, laid out to print.`,
  };
  const alone: ShareOption = {
    label: `Export ${kind}`,
    async take() {
      const { text, leftOut } = await exportFile(workbook, sheet);
      return { name: `${sheet ?? "campaign"}.json`, content: text, leftOut };
    },
  };
  const booklet = {
    title: "The setting",
    about: "The offered packages, own equipment and changed rules, to read.",
    ways: [page, print],
  };
  const usesRules = "As JSON, with the house rules, skills and equipment that it uses.";

  if (kind === "package") return [booklet, { title: "To another campaign", about: usesRules, ways: [alone] }];
  if (kind === "campaign")
    return [
      {
        title: "A kit for a new player",
        about: "The rules and the offered packages, to build a character in. Nothing else.",
        ways: forPlayers,
      },
      booklet,
      { title: "For yourself", about: "The export holds everything, your secrets included.", ways: [alone, toSheet] },
    ];
  const home = {
    title: "Back to the GM",
    about: "Or send this whole workbook. Either way, the GM's changes and yours are both kept.",
    ways: [{ label: "File for the GM", take: async () => asFile(await copyForGm(workbook, sheet), " (returned)") }],
  };
  const out = {
    title: "Share with a player",
    about:
      "This character with its notes, the rules and the offered packages. Nothing else. Import it when it comes back.",
    ways: forPlayers,
  };
  return [
    ...(origin ? [home] : []),
    // Sharing a player's copy again would lose the record of what the player changed.
    ...(origin === "copy" ? [] : [out]),
    {
      title: "At the table",
      about: "The page rolls dice and counts wounds, with no network. Copy to print makes a sheet.",
      ways: [page, print, toSheet],
    },
    { title: "To another campaign", about: usesRules, ways: [alone] },
  ];
}

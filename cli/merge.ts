import { mergeIntoCampaign, tabsOf } from "../src/actions/import/campaign-merge";
import type { ImportChoices, ImportPlan } from "../src/actions/import/import-plan";
import { type MergePreview, mergePreviewOf, rulesPreviewOf } from "../src/actions/import/import-preview";
import { fileText } from "../src/formats/json/json-files";
import { ruleBookOf } from "../src/formats/json/schemas/campaign";
import { changeInWords } from "../src/formats/sharing/changes";
import { BASIS_IN_WORDS, checkDecided, takenChanges } from "../src/formats/sharing/merge-report";
import { readWord } from "../src/input/cells";
import { InputError } from "../src/input/errors";
import { listed, plain } from "../src/input/wording";
import { type RuleBook, rulesOf } from "../src/rules/house/rule-book";
import { type OutOptions, outputFor, readFile, readPaths, warningsOf } from "./files";
import { chosenFrom, section } from "./show";

interface MergeOptions extends OutOptions {
  keep?: string;
  name?: string;
}

function mergeLines(merge: MergePreview): string[] {
  const { after, basis, changes, cost, warnings } = merge;
  const taken = takenChanges(merge);
  const left = changes.filter((change) => !taken.includes(change));
  return [
    `${after.name}: ${changes.length === 0 ? "Nothing is new." : BASIS_IN_WORDS[basis]}`,
    ...section("Changed", taken.map(changeInWords)),
    ...section(
      "Left as it is",
      left.map(({ what, here, after: there }) => `${what}: ${here} (the file has ${there})`),
    ),
    ...(cost ? ["", cost] : []),
    ...warningsOf([{ warnings }]),
  ];
}

function report(plan: ImportPlan, before: RuleBook): string[] {
  const { added, differences, moves } = rulesPreviewOf(plan, before);
  const moved = moves.flatMap(({ name, moves: { figures, skills } }) =>
    [...figures, ...skills].map(
      (move) => `${name}, ${move.name}: ${plain(move.after)} (the file has ${plain(move.before)})`,
    ),
  );
  return [
    ...plan.characters.flatMap((planned) =>
      planned.target
        ? mergePreviewOf(planned, plan.rules).flatMap(mergeLines)
        : `${planned.character.name} is new, and is added.`,
    ),
    ...section("Added to the rules", added),
    ...section(
      "The campaign's rules stand",
      differences.map(({ name, now, wanted }) => `${name}: ${now} (the file has ${wanted})`),
    ),
    ...section("Figures that differ under them", moved),
  ];
}

/** Takes a returned copy into a campaign. */
export async function merge(paths: readonly string[], options: MergeOptions): Promise<string> {
  const [file, ...returned] = paths;
  if (!file || returned.length === 0)
    throw new InputError("Name the campaign and the returned copy: bardic-tales merge FILE RETURNED --out OUT");
  const keep = options.keep === undefined ? undefined : readWord(options.keep, "--keep", ["gm", "player"]);
  const { ending, write } = outputFor(options, "campaign.xlsx", [".xlsx", ".json"]);
  const [own] = await readPaths([file]);
  if (own?.kind !== "campaign") throw new InputError(`${file} holds no campaign. Name the GM's campaign first.`);
  const before = ruleBookOf(own.campaign);
  const imports = await readPaths(returned, rulesOf(before));
  const chosen = options.name === undefined ? undefined : chosenFrom([own], options.name).character;
  const choices: ImportChoices = {
    prefer: tabsOf(own.campaign)[own.campaign.characters.findIndex((character) => character === chosen)],
    decide: ({ kind }) => (kind === "clash" && keep ? (keep === "gm" ? "here" : "file") : undefined),
  };

  const { campaign, plan } = mergeIntoCampaign(own.campaign, imports, choices);
  if (plan.characters.length === 0)
    throw new InputError([`${listed(returned)} holds no character to merge.`, ...warningsOf(imports)].join("\n"));
  checkDecided(
    plan.characters.flatMap(({ target }) => target?.merge ?? []),
    "Nothing was written. Add --keep gm or --keep player.",
  );
  // A file's other warnings are about the character as it stands alone, and the report has those that still hold.
  const lines = [...report(plan, before), ...warningsOf(imports.filter(({ kind }) => kind === "campaign")), ""];
  if (ending === ".json") return [...lines, ...warningsOf([own]), write(fileText("campaign", campaign))].join("\n");

  const { mergedWorkbook } = await import("./merge-workbook");
  const { bytes, warnings } = await mergedWorkbook(readFile(file), campaign, imports, choices);
  return [...lines, ...warningsOf([{ warnings }]), write(bytes)].join("\n");
}

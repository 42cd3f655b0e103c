import type { Character, SkillPackage } from "../character/model/character";
import { withoutUnchangedRecord } from "../character/record/ledger";
import { checkCharacter, checked } from "../formats/json/json-files";
import { type CampaignFile, campaignSchema } from "../formats/json/schemas/campaign";
import { characterSchema } from "../formats/json/schemas/character";
import { type UnknownField, withUnknownFields } from "../formats/json/unknown-fields";
import { checkRoom } from "../formats/list-limits";
import { withoutClash } from "../formats/older/campaign-version-1";
import { inPlayersOrder } from "../formats/tables/skill-order";
import { attempt, InputError, within } from "../input/errors";
import { templateOf } from "../sheets/character/read";
import type { SheetCells } from "../sheets/core/cells";
import { contentOf, type SheetDescriptor } from "../sheets/core/descriptor";
import type { SheetKind } from "../sheets/core/kinds";
import { storedFieldsOn } from "../sheets/core/stored-json";
import { DESCRIPTORS } from "../sheets/descriptors";
import { readPackageSheet } from "../sheets/package/read";
import type { Snapshot } from "./snapshot";

/** Runs the checks of an import now, so that an error can name the sheet at fault. */
export function characterToExport(snapshot: Snapshot, sheet: string): Character {
  const read = snapshot.character(sheet);
  const character = inPlayersOrder({ ...read, character: templateOf(read, snapshot.rules) });
  within(sheet, () => {
    checkCharacter(checked(character, characterSchema), snapshot.rules);
    checkRoom(character);
  });
  return withoutUnchangedRecord(character, snapshot.rules);
}

export const packageToExport = (snapshot: Snapshot, sheet: string): SkillPackage =>
  readPackageSheet(snapshot.sheet(sheet, "package"), snapshot.rules);

/**
 * The snapshot must hold all our sheets with their formats. A sheet that cannot be read is skipped and listed in
 * `faults`.
 */
export function campaignIn(snapshot: Snapshot): { campaign: CampaignFile; faults: string[] } {
  const faults: string[] = [];
  function each<Content>(kind: SheetKind, read: (sheet: SheetCells) => Content): (Content & { tab: string })[] {
    return snapshot.sheetsOf(kind).flatMap((sheet) => {
      const content = attempt(() => read(sheet));
      if (!(content instanceof InputError)) return { ...content, tab: sheet.name };
      faults.push(content.message.includes(sheet.name) ? content.message : `${sheet.name}: ${content.message}`);
      return [];
    });
  }
  const contents = <Content>(descriptor: SheetDescriptor<Content>): (Content & { tab: string })[] =>
    each(descriptor.kind, (sheet) => contentOf(descriptor, sheet));

  const { ruleBook, rules, rulesSheet, entries } = snapshot;
  faults.push(...rules.settingFaults.map((fault) => `${rulesSheet?.name}: ${fault}`));
  const parts: Record<SheetKind, object> = {
    character: {
      characters: each("character", ({ name }) => ({
        ...characterToExport(snapshot, name),
        carriedFights: snapshot.character(name).carriedFights || undefined,
      })),
    },
    package: { packages: each("package", (sheet) => readPackageSheet(sheet, rules)) },
    comparison: { comparisons: contents(DESCRIPTORS.comparison) },
    roster: { roster: contents(DESCRIPTORS.roster)[0] },
    party: { party: contents(DESCRIPTORS.party)[0] },
    foes: { foes: contents(DESCRIPTORS.foes) },
    fight: { fights: contents(DESCRIPTORS.fight) },
    log: { logs: contents(DESCRIPTORS.log) },
    // Their tables are part of the rule book.
    "skill list": {},
    equipment: {},
    rules: {
      rules: Object.fromEntries(ruleBook.settings.map(([key, value = ""]) => [String(key), value])),
      tables: ruleBook.tables,
      rulesTab: rulesSheet?.name,
    },
  };
  const campaign = {
    ...Object.fromEntries(Object.values(parts).flatMap((part) => Object.entries(part))),
    tabOrder: entries.flatMap(({ name, kind }) => (kind ? name : [])),
  };
  const stored = (rulesSheet ? storedFieldsOn(rulesSheet) : []).map(([path, value]): UnknownField => [
    path.length === 1 ? [withoutClash(Object.keys(campaign), String(path[0]))] : path,
    value,
  ]);
  return { campaign: checked(withUnknownFields(campaign, stored), campaignSchema), faults };
}

/** As `campaignIn`, but a sheet that cannot be read is an error. */
export function completeCampaignIn(snapshot: Snapshot): CampaignFile {
  const { campaign, faults } = campaignIn(snapshot);
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  return campaign;
}

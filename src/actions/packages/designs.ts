import { factorOf } from "../../character/evaluate/known-skills";
import { SAMPLE_PACKAGES } from "../../character/library/packages";
import type { Character, SkillPackage } from "../../character/model/character";
import { withOwnFactorsOnly } from "../../character/packages/packages";
import { checked } from "../../formats/json/json-files";
import { packageSchema } from "../../formats/json/schemas/package";
import { attempt, errorMessagesOf, InputError, successesOf, within } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { listed } from "../../input/wording";
import type { HouseRules } from "../../rules/house/house-rules";
import { packageNamesOn, readPackageSheet } from "../../sheets/package/read";
import type { Snapshot } from "../../workbook/snapshot";

// Characters refer to packages by name. The functions here need a snapshot that wanted the "package" kind.

export interface PackageNames {
  name: string;
  /** The name that characters may still use for it, until they have been updated after a rename. */
  formerName?: string;
  /** True if the name typed on the sheet differs from the one recorded there. */
  isRenamed: boolean;
}

/** The name on each package sheet that can still be read. */
export function packageNamesIn(snapshot: Snapshot): { sheet: string; name: string }[] {
  return snapshot.sheetsOf("package").flatMap((cells) => {
    const names = attempt(() => packageNamesOn(cells));
    return { sheet: cells.name, name: names instanceof InputError ? cells.name : names.name };
  });
}

/** Two sheets with one name are an error, since either could overwrite the other's holders. */
export function packageNamesOf(snapshot: Snapshot, sheet: string): PackageNames {
  const { name, heldAs } = packageNamesOn(snapshot.sheet(sheet, "package"));
  within(sheet, () => checked({ name }, packageSchema.pick({ name: true })));
  const others = packageNamesIn(snapshot).filter((other) => !sameName(other.sheet, sheet));
  const twin = findByName(others, name);
  if (twin)
    throw new InputError(
      `The sheets "${sheet}" and "${twin.sheet}" both hold a package called "${name}". Type another name on one.`,
    );
  const isRenamed = heldAs !== name;
  // A copied tab still records its original's name, but must not take over the original's characters.
  return { name, isRenamed, formerName: isRenamed && !findByName(others, heldAs) ? heldAs : undefined };
}

/**
 * The workbook's packages, then the library's. A sheet hides the library package of its name even if it cannot be read.
 */
export function availablePackages(snapshot: Snapshot): { designs: SkillPackage[]; faults: string[] } {
  const own = packageNamesIn(snapshot);
  const read = own.map(({ sheet }) =>
    attempt(() => {
      packageNamesOf(snapshot, sheet);
      return readPackageSheet(snapshot.sheet(sheet, "package"), snapshot.rules);
    }),
  );
  return {
    designs: [...successesOf(read), ...SAMPLE_PACKAGES.filter(({ name }) => !findByName(own, name))],
    faults: errorMessagesOf(read),
  };
}

/** It needs the "character" kind. A sheet that cannot be read is listed in `unread`, with the reason. */
export function readableCharacters(snapshot: Snapshot): {
  read: { sheet: string; character: Character }[];
  unread: string[];
} {
  const all = snapshot
    .namesOf("character")
    .map((sheet) => attempt(() => ({ sheet, character: snapshot.character(sheet).character })));
  return { read: successesOf(all), unread: errorMessagesOf(all) };
}

/** The skills that would stop counting under `rules` for want of their factor, a line for each sheet. It needs the "character" kind too. */
export function factorsLostUnder(snapshot: Snapshot, rules: HouseRules): string[] {
  function line(sheet: string, skills: readonly { name: string; factor?: string }[]): string[] {
    const lost = skills.flatMap((skill) => {
      const factor = factorOf(skill, snapshot.rules);
      const isLost = !(factor instanceof InputError) && factorOf(skill, rules) instanceof InputError;
      return isLost ? `${skill.name} (${factor.code})` : [];
    });
    return lost.length > 0
      ? [`On "${sheet}", ${listed([...new Set(lost)])} would have no factor, and stop counting.`]
      : [];
  }
  const { read, unread } = readableCharacters(snapshot);
  return [
    ...read.flatMap(({ sheet, character: { skills = [], packages = [] } }) =>
      line(sheet, [...skills, ...packages.flatMap((taken) => taken.skills)]),
    ),
    ...snapshot.sheetsOf("package").flatMap((cells) => {
      const design = attempt(() => readPackageSheet(cells, snapshot.rules));
      return design instanceof InputError ? [] : line(cells.name, withOwnFactorsOnly(design, snapshot.rules).skills);
    }),
    ...unread.map((reason) => `Not checked: ${reason}`),
  ];
}

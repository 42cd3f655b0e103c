import type { Character, SkillPackage } from "../../character/model/character";
import { packageEffect, type PackageEffect } from "../../character/packages/effect";
import {
  rivalNativePackage,
  summariseFor,
  takenPackage,
  withNativeSwapped,
  withoutPackage,
  withOwnFactorsOnly,
  withPackage,
} from "../../character/packages/packages";
import { InputError } from "../../input/errors";
import { LIMITS } from "../../input/limits";
import { findByName, freeName, sameName } from "../../input/names";
import type { HouseRules } from "../../rules/house/house-rules";
import { PACKAGE_SHEET } from "../../sheets/package/descriptor";
import { replacementChanges } from "../../sheets/package/edits";
import { contentOfDesign } from "../../sheets/package/plan";
import { readPackageSheet } from "../../sheets/package/read";
import { type Snapshot, takeSnapshot } from "../../workbook/snapshot";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { memberName, evaluatedMember } from "../campaign/members";
import { editCharacter } from "../character/characters";
import { type PackageNames, packageNamesOf, packageNamesIn, readableCharacters } from "./designs";

export const BLANK_PACKAGE: SkillPackage = { name: "New package", type: "professional", skills: [] };

/** Gives the new sheet's name. */
export function draftPackage(draft: Draft, design: SkillPackage, tab: string = design.name): string {
  return draft.create(PACKAGE_SHEET, tab, contentOfDesign(design, draft.rules)).name;
}

/** The action must have read the sheet. */
export function replacePackage(draft: Draft, sheet: string, design: SkillPackage): void {
  draft.add(replacementChanges(draft.snapshot.sheet(sheet, "package"), contentOfDesign(design, draft.rules)));
}

export function freePackageName(wanted: string, taken: readonly string[]): string {
  return freeName(taken, (suffix) => wanted.slice(0, LIMITS.nameLength - suffix.length) + suffix);
}

/** The package gets a name that no other sheet has, and a blank one a name that no character holds either. */
export function addPackage(workbook: Workbook, design: SkillPackage): Promise<string> {
  const isBlank = design.skills.length === 0;
  return transact(workbook, { kinds: isBlank ? ["package", "character"] : ["package"] }, (draft, snapshot) => {
    const held = isBlank ? readableCharacters(snapshot).read.flatMap(({ character }) => character.packages ?? []) : [];
    const taken = [...packageNamesIn(snapshot), ...held, ...(isBlank ? snapshot.entries : [])].map(({ name }) => name);
    const name = freePackageName(design.name, taken);
    const sheet = draftPackage(draft, { ...design, name });
    draft.describe(`the package sheet ${sheet}`);
    draft.show(sheet);
    return sheet;
  });
}

/** The design as characters are given it. */
export function designOn(snapshot: Snapshot, sheet: string): SkillPackage {
  return withOwnFactorsOnly(readPackageSheet(snapshot.sheet(sheet, "package"), snapshot.rules), snapshot.rules);
}

export function checkHasSkills({ name, skills }: SkillPackage): void {
  if (skills.length === 0) throw new InputError(`"${name}" has no skills yet.`);
}

export function editPackages(draft: Draft, sheet: string, cause: string, change: (now: Character) => Character): void {
  evaluatedMember(draft.snapshot, sheet);
  editCharacter(draft, sheet, change, { cause });
}

/** The name under which the character has the package, if at all. */
export function heldName({ packages = [] }: Character, { name, formerName }: PackageNames): string | undefined {
  return (findByName(packages, formerName ?? name) ?? findByName(packages, name))?.name;
}

export interface PackagePreview extends PackageEffect {
  /** True if the character already has the package. */
  taken: boolean;
  /** For a second native package: the one that the character has free, and what this one costs beside it. */
  secondNative?: { first: string; cost: number };
}

/** With `swap`, a native package takes the place of the one that the character has. */
const applied = (character: Character, design: SkillPackage, swap: boolean, rules: HouseRules): Character =>
  swap ? withNativeSwapped(character, design, rules) : withPackage(character, design);

export async function previewPackage(
  workbook: Workbook,
  packageSheet: string,
  characterSheet: string,
  swap: boolean = false,
): Promise<PackagePreview> {
  const snapshot = await takeSnapshot(workbook, { kinds: ["package"], sheets: [characterSheet] });
  const { rules } = snapshot;
  const design = designOn(snapshot, packageSheet);
  const character = evaluatedMember(snapshot, characterSheet).evaluated.character;
  const taken = heldName(character, packageNamesOf(snapshot, packageSheet)) !== undefined;
  const first = taken ? undefined : rivalNativePackage(character, design);
  const replaced = swap ? first : undefined;
  const after = taken ? character : applied(character, design, replaced !== undefined, rules);
  return {
    taken,
    secondNative: first && { first: first.name, cost: summariseFor(character, design, rules).cost },
    ...packageEffect(character, after, [...design.skills, ...(replaced?.skills ?? [])], rules),
  };
}

export function applyPackage(
  workbook: Workbook,
  packageSheet: string,
  characterSheet: string,
  swap: boolean = false,
): Promise<void> {
  return transact(workbook, { kinds: ["package"], sheets: [characterSheet] }, (draft, snapshot) => {
    const design = designOn(snapshot, packageSheet);
    const naming = packageNamesOf(snapshot, packageSheet);
    checkHasSkills(design);
    draft.describe(`${design.name} for ${memberName(snapshot, characterSheet)}`);
    editPackages(draft, characterSheet, `Took ${design.name}`, (character) => {
      const held = heldName(character, naming);
      if (held !== undefined && !sameName(held, design.name))
        throw new InputError(`${character.name} already has it, as "${held}". A package is taken only once.`);
      return applied(character, design, swap, snapshot.rules);
    });
  });
}

export async function previewRemoval(
  workbook: Workbook,
  packageName: string,
  characterSheet: string,
): Promise<PackageEffect> {
  const snapshot = await takeSnapshot(workbook, { sheets: [characterSheet] });
  const character = evaluatedMember(snapshot, characterSheet).evaluated.character;
  const { skills } = takenPackage(character, packageName);
  return packageEffect(character, withoutPackage(character, packageName), skills, snapshot.rules);
}

export function removePackage(workbook: Workbook, packageName: string, characterSheet: string): Promise<void> {
  return transact(workbook, { sheets: [characterSheet] }, (draft, snapshot) => {
    draft.describe(`removing ${packageName} from ${memberName(snapshot, characterSheet)}`);
    editPackages(draft, characterSheet, `Gave up ${packageName}`, (character) =>
      withoutPackage(character, packageName),
    );
  });
}

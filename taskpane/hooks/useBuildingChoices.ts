import { availablePackages } from "../../src/actions/packages/designs";
import type { SkillPackage } from "../../src/character/model/character";
import { summarisePackage } from "../../src/character/packages/packages";
import { findByName } from "../../src/input/names";
import { DEFAULT_RULES, type HouseRules } from "../../src/rules/house/house-rules";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { useLoaded } from "./useLoaded";

export interface BuildingChoices {
  rules: HouseRules;
  packageOptions: (readonly [name: string, text: string])[];
  packagesNamed: (names: readonly string[]) => SkillPackage[];
  /** Why a package, or everything, is missing from the choices. */
  fault?: string;
}

/** What a character can be built from: the workbook's own packages first, and then the library's. */
export function useBuildingChoices(): BuildingChoices {
  const { value, error } = useLoaded("building", async (workbook) => {
    const snapshot = await takeSnapshot(workbook, { kinds: ["package"] });
    return { rules: snapshot.rules, ...availablePackages(snapshot) };
  });
  const { rules = DEFAULT_RULES, designs = [], faults = [] } = value ?? {};
  return {
    rules,
    fault: error ?? faults.join("\n"),
    packageOptions: designs.map((design) => [
      design.name,
      `${design.name} (${design.type}, ${summarisePackage(design, rules).cost})`,
    ]),
    packagesNamed: (names) => names.flatMap((name) => findByName(designs, name) ?? []),
  };
}

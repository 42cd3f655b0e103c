import { useMemo } from "react";
import { availablePackages } from "../../src/actions/packages/designs";
import type { Character, SkillPackage } from "../../src/character/model/character";
import { isOffered } from "../../src/character/packages/offer";
import { PACKAGE_TYPES } from "../../src/rules/building/pools";
import { DEFAULT_RULES, type HouseRules } from "../../src/rules/house/house-rules";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { useLoaded } from "./useLoaded";

export interface BuildingChoices {
  rules: HouseRules;
  /** The packages offered at a campaign level, sorted by type. GM-only packages are offered only for an NPC. */
  packagesFor: (character: Pick<Character, "campaign" | "role">) => SkillPackage[];
  /** Why some or all packages could not be listed. */
  fault?: string;
}

/** What a character can be built from: the workbook's own packages first, and then the library's. */
export function useBuildingChoices(): BuildingChoices {
  const { value, error } = useLoaded("building", async (workbook) => {
    const snapshot = await takeSnapshot(workbook, { kinds: ["package"] });
    return { rules: snapshot.rules, ...availablePackages(snapshot) };
  });
  return useMemo(() => {
    const { rules = DEFAULT_RULES, designs = [], faults = [] } = value ?? {};
    return {
      rules,
      fault: error ?? faults.join("\n"),
      packagesFor: ({ campaign, role }) =>
        PACKAGE_TYPES.flatMap((type) => designs.filter((design) => design.type === type)).filter(
          (design) => design.skills.length > 0 && isOffered(design, { campaign, players: role !== "NPC" }),
        ),
    };
  }, [value, error]);
}

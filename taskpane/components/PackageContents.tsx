import type { ReactElement } from "react";
import { itemLabel, type SkillPackage } from "../../src/character/model/character";
import { requirementLabel } from "../../src/character/packages/requirements";
import { listed, plain } from "../../src/input/wording";

/** A package in a few lines, for someone choosing it. */
export function PackageContents({ design, id }: { design: SkillPackage; id?: string }): ReactElement {
  const { description, skills, gear = [], requirements = [] } = design;
  return (
    <p id={id} className="hint">
      {description && (
        <>
          <em>{description}</em>
          <br />
        </>
      )}
      {skills.map(({ name, rank }) => `${name} ${plain(rank)}`).join(", ")}.
      {gear.length > 0 && ` Gear: ${listed(gear.map(itemLabel))}.`}
      {requirements.length > 0 && <strong> Requires {listed(requirements.map(requirementLabel))}.</strong>}
    </p>
  );
}

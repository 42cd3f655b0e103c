import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useId } from "react";
import type { SkillPackage } from "../../../src/character/model/character";
import { pricedName } from "../../../src/character/packages/packages";
import { findByName } from "../../../src/input/names";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { PackageContents } from "../../components/PackageContents";
import "./add.css";

/** Keeps the order of ticking, which decides which native package is free. Packages no longer offered are dropped. */
export const tickedAmong = (offered: readonly SkillPackage[], ticked: readonly string[]): SkillPackage[] =>
  ticked.flatMap((name) => findByName(offered, name) ?? []);

interface PackageListProps {
  legend: string;
  offered: readonly SkillPackage[];
  ticked: readonly string[];
  onChange: (ticked: string[]) => void;
  rules: HouseRules;
}

export function PackageList({ legend, offered, ticked, onChange, rules }: PackageListProps): ReactElement {
  const id = useId();
  const packages = tickedAmong(offered, ticked);
  return (
    <fieldset className="package-list">
      <legend className="hint">{legend}</legend>
      <div className="scroll">
        {offered.map((design, index) => {
          const others = ticked.filter((name) => name !== design.name);
          return (
            <div key={design.name}>
              <Checkbox
                label={pricedName({ packages }, design, rules)}
                aria-describedby={`${id}-${index}`}
                checked={ticked.includes(design.name)}
                onChange={(_, data) => onChange(data.checked ? [...others, design.name] : others)}
              />
              <PackageContents id={`${id}-${index}`} design={design} />
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}

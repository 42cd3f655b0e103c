import type { ReactElement } from "react";
import { previewRemoval, removePackage } from "../../../src/actions/packages/packages";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import type { PackageEffect } from "../../../src/character/packages/effect";
import { gearFrom } from "../../../src/character/model/package-gear";
import { counted } from "../../../src/input/wording";
import { rankPrice } from "../../../src/rules/building/ranks";
import { EffectTable } from "../../components/EffectTable";
import { Action, Confirm, Outcome } from "../../components/feedback";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";

export function TakenPackages({
  sheet,
  evaluated: { character, rules },
}: {
  sheet: string;
  evaluated: Evaluated;
}): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [removal, setRemoval] = useResult<{ name: string; effect: PackageEffect }>(sheet);
  const { packages = [] } = character;
  return (
    <>
      {packages.length === 0 && <Hint>None. Apply one from the Packages tab.</Hint>}
      {packages.map(({ name, type, skills }) => (
        <div key={name}>
          <div className="spread">
            <span>
              <strong>{name}</strong> ({type})
            </span>
            <Action
              small
              task={task}
              label={`Remove ${name}`}
              work={async () => setRemoval({ name, effect: await previewRemoval(workbook, name, sheet) })}
            >
              Remove
            </Action>
          </div>
          <Hint>
            {[
              ...skills.map((skill) => `${skill.name}: ${counted(rankPrice(skill.rank, rules), "point")}`),
              ...gearFrom(character, name).map((item) => `Gear: ${item.name}`),
            ].join(" · ")}
          </Hint>
        </div>
      ))}
      {removal && (
        <Confirm
          question={`Remove ${removal.name} from ${character.name}?`}
          yes="Remove package"
          task={task}
          work={() => removePackage(workbook, removal.name, sheet).then(() => `${removal.name} is removed.`)}
          onClose={() => setRemoval(undefined)}
        >
          <Hint>
            Its points and gear go, and so do the skill rows that hold nothing else. Whatever you typed stays.
          </Hint>
          <EffectTable effect={removal.effect} />
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}

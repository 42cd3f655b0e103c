import { type ReactElement, useState } from "react";
import { comparedPackages, comparePackages } from "../../../src/actions/packages/comparison";
import { SAMPLE_PACKAGES, samplePackages } from "../../../src/character/library/packages";
import { COMPARED } from "../../../src/character/packages/comparison";
import { sameName } from "../../../src/input/names";
import { Action, Outcome } from "../../components/feedback";
import { CheckList, Choice } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import type { CharacterChoice } from "./ApplyPackage";

export function Compare({
  packageSheets,
  characters,
}: {
  packageSheets: readonly string[];
  characters: CharacterChoice;
}): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { value: compared = [] } = useLoaded("compared", comparedPackages);
  const [picked, setPicked] = useState<string[]>();
  const ticked = picked ?? compared;
  const [forNobody, setForNobody] = useState(false);
  const character = forNobody ? undefined : characters.chosen;
  const library = SAMPLE_PACKAGES.map(({ name }) => name).filter(
    (name) => !packageSheets.some((sheet) => sameName(sheet, name)),
  );
  const own = ticked.filter((name) => packageSheets.includes(name));
  const fromLibrary = ticked.filter((name) => library.includes(name));

  function chooseCharacter(sheet: string): void {
    setForNobody(sheet === "");
    if (sheet !== "") characters.choose(sheet);
  }

  async function compare(): Promise<string> {
    const sheet = await comparePackages(workbook, { packages: own, character }, samplePackages(...fromLibrary));
    setPicked(undefined);
    return `They are side by side on the sheet "${sheet}".`;
  }

  return (
    <>
      <CheckList
        legend={`Tick ${COMPARED.least} to ${COMPARED.most}`}
        options={[...packageSheets, ...library.map((name) => [name, `${name} (library)`] as const)]}
        checked={ticked}
        onChange={setPicked}
      />
      {fromLibrary.length > 0 && <Hint>A package from the library gets a sheet of its own.</Hint>}
      <div className="field-and-button">
        <Choice
          label="Compare for"
          value={character ?? ""}
          onChange={chooseCharacter}
          options={[...characters.options, ["", "No character"]]}
        />
        <Action task={task} work={compare}>
          Compare
        </Action>
      </div>
      <Outcome task={task} />
    </>
  );
}

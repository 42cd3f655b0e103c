import { type ReactElement, useState } from "react";
import { Notice } from "../../components/feedback";
import { Segments } from "../../components/fields";
import { useBuildingChoices } from "../../hooks/useBuildingChoices";
import { ImportView } from "../import/ImportView";
import { NewCharacter } from "./NewCharacter";
import { NpcGenerator } from "./NpcGenerator";
import { SampleCampaign } from "./SampleCampaign";

const WAYS = ["Import", "New", "Generate NPCs"] as const;

export function AddView(): ReactElement {
  const [way, setWay] = useState<(typeof WAYS)[number]>("Import");
  const choices = useBuildingChoices();
  return (
    <>
      <h2 className="unseen">Add a character</h2>
      <Segments label="Way to add" options={WAYS} value={way} onChange={setWay} />
      <div className="stack" hidden={way !== "Import"}>
        <ImportView />
        <SampleCampaign />
      </div>
      {way !== "Import" && <Notice intent="warning">{choices.fault}</Notice>}
      <div hidden={way !== "New"}>
        <NewCharacter choices={choices} />
      </div>
      <div hidden={way !== "Generate NPCs"}>
        <NpcGenerator choices={choices} />
      </div>
    </>
  );
}

import { type ReactElement, useEffect, useState } from "react";
import { Notice } from "../../components/feedback";
import { Segments } from "../../components/fields";
import { usePane } from "../../hooks/context";
import { useBuildingChoices } from "../../hooks/useBuildingChoices";
import { useSheets } from "../../hooks/useLoaded";
import { ImportView } from "../import/ImportView";
import { NewCharacter } from "./NewCharacter";
import { NpcGenerator } from "./NpcGenerator";
import { SampleCampaign } from "./SampleCampaign";

const WAYS = ["Import", "New", "Generate NPCs"] as const;

export function AddView(): ReactElement {
  const [way, setWay] = useState<(typeof WAYS)[number]>("Import");
  const { part } = usePane();
  useEffect(() => setWay((was) => WAYS.find((asked) => asked === part) ?? was), [part]);
  const hasCampaign = useSheets().of("roster").length > 0;
  const choices = useBuildingChoices();
  return (
    <>
      <h2 className="unseen">Add a character</h2>
      <Segments label="Way to add" options={WAYS} value={way} onChange={setWay} />
      <div className="stack" hidden={way !== "Import"}>
        <ImportView />
        {!hasCampaign && <SampleCampaign />}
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

import type { ReactElement } from "react";
import { addSampleCampaign } from "../../../src/actions/campaign/sample-campaign";
import { Action, Outcome } from "../../components/feedback";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask, type Work } from "../../hooks/useTask";

export function SampleCampaign(): ReactElement {
  const { workbook, open } = usePane();
  const task = useTask();
  const add: Work = async (onProgress) => {
    await addSampleCampaign(workbook, onProgress);
    open("Campaign");
  };
  return (
    <div className="card stack">
      <Hint>Just looking? The sample has characters, packages and a roster to try things on.</Hint>
      <div>
        <Action task={task} work={add}>
          Sample campaign
        </Action>
      </div>
      <Outcome task={task} />
    </div>
  );
}

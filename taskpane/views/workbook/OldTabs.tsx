import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { counted } from "../../../src/input/wording";
import { isOldTab } from "../../../src/sheets/core/kinds";
import { Confirm, Outcome } from "../../components/feedback";
import { Hint } from "../../components/layout";
import { usePane, useWatched } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";

/** Offers to delete the hidden tabs that upgrades have kept, if there are any. */
export function OldTabs(): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [isAsking, setAsking] = useState(false);
  const count = useWatched(({ outline }) => outline?.sheets.filter(({ corner }) => isOldTab(corner)).length ?? 0);
  async function deleteThem(): Promise<string> {
    const { deleteOldTabs } = await import("../../../src/actions/upgrade/old-tabs");
    const { deleted, kept } = await deleteOldTabs(workbook);
    return [
      `Deleted ${counted(deleted.length, "old tab")}.`,
      ...kept.map(({ tab, readBy }) => `"${tab}" stays, because ${readBy} reads it.`),
    ].join("\n");
  }
  return (
    <>
      {count > 0 && (
        <div className="spread">
          <Hint>
            The upgrade kept {counted(count, "old tab")}, hidden. To see one, right-click a tab and unhide it.
          </Hint>
          <Button size="small" onClick={() => setAsking(true)}>
            Delete old tabs
          </Button>
        </div>
      )}
      {isAsking && (
        <Confirm
          question={`Delete ${counted(count, "old tab")}?`}
          yes="Delete"
          task={task}
          work={deleteThem}
          onClose={() => setAsking(false)}
        >
          <Hint>Any side notes, comments, charts and pictures on them go too. This cannot be undone.</Hint>
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}

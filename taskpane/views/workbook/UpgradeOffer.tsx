import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { previewUpgrade, type UpgradeReport, upgradeWorkbook } from "../../../src/actions/maintenance/upgrade";
import { counted } from "../../../src/input/wording";
import { Action, Confirm, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";

function KeptTabs({ kept }: Pick<UpgradeReport, "kept">): ReactElement {
  return (
    <>
      {kept.map(({ sheet, keptAs, reasons }) => (
        <div key={sheet}>
          <p>
            The old "{sheet}" stays, as <strong>{keptAs}</strong>:
          </p>
          <Bullets label={`Why the old ${sheet} stays`} items={reasons} />
        </div>
      ))}
    </>
  );
}

/** It stays mounted when the need has passed, to show its report. */
export function UpgradeOffer({ isNeeded }: { isNeeded: boolean }): ReactElement | null {
  const { workbook } = usePane();
  const task = useTask();
  const [preview, setPreview] = useResult<UpgradeReport>();
  const [report, setReport] = useState<UpgradeReport>();

  if (!isNeeded) {
    if (!report) return null;
    return (
      <>
        <Notice intent="success">Upgraded {counted(report.sheets.length, "sheet")}.</Notice>
        <KeptTabs kept={report.kept} />
        <div>
          <Button size="small" onClick={() => setReport(undefined)}>
            Close
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <div className="spread">
        <Hint>This workbook is from an earlier release. The pane can read it, and must upgrade it to write.</Hint>
        <Action small primary={!preview} task={task} work={async () => setPreview(await previewUpgrade(workbook))}>
          Upgrade workbook
        </Action>
      </div>
      {preview && (
        <Confirm
          question={`Rebuild ${counted(preview.sheets.length, "sheet")} in the new layout?`}
          yes="Upgrade"
          task={task}
          work={async (onProgress) => setReport(await upgradeWorkbook(workbook, onProgress))}
          onClose={() => setPreview(undefined)}
        >
          <Hint>
            Every input, tab name and defined name stays; your own colours and column widths do not. It is all or
            nothing, and cannot be undone, so save a copy first.
          </Hint>
          <KeptTabs kept={preview.kept} />
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}

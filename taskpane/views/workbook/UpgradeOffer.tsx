import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type * as Upgrade from "../../../src/actions/upgrade/upgrade";
import { counted } from "../../../src/input/wording";
import { Action, Confirm, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";
import { OldTabs } from "./OldTabs";

const upgrading = (): Promise<typeof Upgrade> => import("../../../src/actions/upgrade/upgrade");

function Report({ sheets, warnings, changed }: Upgrade.UpgradeReport): ReactElement {
  const count = counted(sheets.length, "sheet");
  return (
    <>
      {changed ? (
        <Notice intent="success">
          Upgraded {count}.{" "}
          {changed.length > 0 ? `${counted(changed.length, "figure")} changed:` : "No figure changed."}
        </Notice>
      ) : (
        <Notice intent="warning">
          Rebuilt {count}, but the results have not come yet. If they do not appear, use Check workbook.
        </Notice>
      )}
      {changed && changed.length > 0 && <Bullets label="Figures that changed" items={changed} />}
      <Notice intent="warning">{warnings.join("\n")}</Notice>
      <OldTabs />
    </>
  );
}

/** It stays mounted after the upgrade, to show its report. */
export function UpgradeOffer({ isNeeded }: { isNeeded: boolean }): ReactElement | null {
  const { workbook } = usePane();
  const task = useTask();
  const [preview, setPreview] = useResult<Upgrade.UpgradePlan>();
  const [report, setReport] = useState<Upgrade.UpgradeReport>();

  if (!isNeeded) {
    if (task.busy) return <Notice intent="info">Working out the new sheets…</Notice>;
    if (!report) return null;
    return (
      <>
        <Report {...report} />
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
        <Action
          small
          primary={!preview}
          task={task}
          work={async () => setPreview(await (await upgrading()).previewUpgrade(workbook))}
        >
          Upgrade workbook
        </Action>
      </div>
      {preview && (
        <Confirm
          question={`Rebuild ${counted(preview.sheets.length, "sheet")} in the new layout?`}
          yes="Upgrade"
          task={task}
          work={async (onProgress) => setReport(await (await upgrading()).upgradeWorkbook(workbook, onProgress))}
          onClose={() => setPreview(undefined)}
        >
          <Hint>
            Everything in the yellow cells comes along, and tabs keep their names. Nothing is deleted: each old tab is
            kept, hidden, with any side notes, comments, charts and pictures that you put on it.
          </Hint>
          <Notice intent="warning">{preview.warnings.join("\n")}</Notice>
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}

import { type ReactElement, useState } from "react";
import { listed } from "../../../src/input/wording";
import { holdersOf, updateHolders } from "../../../src/workbook/packages";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";

export function Holders({ packageSheet }: { packageSheet: string }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [found, setFound] = useState<Awaited<ReturnType<typeof holdersOf>>>();
  const outdated = found?.holders.filter(({ differences }) => differences.length > 0).map(({ sheet }) => sheet) ?? [];
  const look = async (): Promise<void> => setFound(await holdersOf(workbook, packageSheet));

  async function update(): Promise<string> {
    await updateHolders(workbook, packageSheet, outdated);
    await look();
    return `Updated ${listed(outdated)}.`;
  }

  return (
    <>
      <Hint>After changing a package, bring its characters up to date. What their players typed stays.</Hint>
      <div>
        <Action task={task} work={look}>
          Find its characters
        </Action>
      </div>
      {found?.holders.length === 0 && <p>Nobody has a package of this name.</p>}
      {found?.holders.map(({ sheet, differences }) => (
        <div key={sheet}>
          <strong>{sheet}</strong>
          {differences.length === 0 ? (
            " is up to date."
          ) : (
            <Bullets label={`Changes for ${sheet}`} items={differences} />
          )}
        </div>
      ))}
      <Notice intent="warning">{found?.unread.join("\n")}</Notice>
      {outdated.length > 0 && (
        <div>
          <Action task={task} work={update} primary>
            Update them
          </Action>
        </div>
      )}
      <Outcome task={task} />
    </>
  );
}

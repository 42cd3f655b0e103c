import type { ReactElement } from "react";
import { holdersOf, updateHolders } from "../../../src/actions/packages/holders";
import { listed } from "../../../src/input/wording";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";

export function Holders({ packageSheet }: { packageSheet: string }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [found, setFound] = useResult<Awaited<ReturnType<typeof holdersOf>>>(packageSheet);
  const outdated = found?.holders.filter(({ differences }) => differences.length > 0) ?? [];

  async function update(): Promise<string> {
    await updateHolders(
      workbook,
      packageSheet,
      outdated.map(({ sheet }) => sheet),
    );
    return `Updated ${listed(outdated.map(({ name }) => name))}.`;
  }

  return (
    <>
      <Hint>After changing a package, bring its characters up to date. The ranks that their players typed stay.</Hint>
      <div>
        <Action task={task} work={async () => setFound(await holdersOf(workbook, packageSheet))}>
          Find its characters
        </Action>
      </div>
      {found?.holders.length === 0 && <p>Nobody has a package of this name.</p>}
      {found?.holders.map(({ sheet, name, differences }) => (
        <div key={sheet}>
          <strong>{name}</strong>
          {differences.length === 0 ? " is up to date." : <Bullets label={`Changes for ${name}`} items={differences} />}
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

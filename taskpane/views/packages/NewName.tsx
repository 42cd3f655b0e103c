import { type ReactElement, useEffect, useRef } from "react";
import { renamePackage, renamingOf } from "../../../src/actions/packages/holders";
import { listed } from "../../../src/input/wording";
import { Action, Outcome } from "../../components/feedback";
import { usePane, useWatched } from "../../hooks/context";
import { useLatest } from "../../hooks/useLatest";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

/** Renames a package's tab when a new name is typed on it, and asks whether its characters should follow. */
export function NewName({
  packageSheet,
  onRenamed,
}: {
  packageSheet: string;
  onRenamed: (tab: string) => void;
}): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { value, error } = useLoaded(packageSheet, (cached) => renamingOf(cached, packageSheet));
  const renaming = error ? undefined : value;
  const rename = async (holders: Parameters<typeof renamePackage>[2]): Promise<void> =>
    onRenamed(await renamePackage(workbook, packageSheet, holders));

  // Rename only once for each name, or Undo would trigger the same rename again.
  const followed = useRef(new Set<string>());
  const follow = useLatest(() => task.run(() => rename("undecided")));
  const isOwnEdit = useWatched(({ ownEdits }) => ownEdits.includes(packageSheet));
  const due =
    isOwnEdit && renaming?.canFollow && !task.busy ? JSON.stringify([packageSheet, renaming.name]) : undefined;
  useEffect(() => {
    if (due === undefined || followed.current.has(due)) return;
    followed.current.add(due);
    follow.current();
  }, [due, follow]);

  const holders = listed(renaming?.holders ?? []);
  return (
    <>
      {renaming && holders && (
        <div className="card stack" role="group" aria-label="A new name">
          <span>
            {holders} {renaming.holders.length === 1 ? "has" : "have"} it as "{renaming.formerName}". Is "
            {renaming.name}" the same package?
          </span>
          <div className="buttons">
            <Action task={task} primary work={() => rename("follow").then(() => `Renamed for ${holders}.`)}>
              Yes, rename it
            </Action>
            <Action task={task} work={() => rename("part").then(() => `"${renaming.name}" is a package of its own.`)}>
              No, a new one
            </Action>
          </div>
        </div>
      )}
      <Outcome task={task} />
    </>
  );
}

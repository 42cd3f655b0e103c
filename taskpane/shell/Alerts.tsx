import { Button } from "@fluentui/react-components";
import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import { type FunctionState, probeFunctions } from "../../src/actions/maintenance/probe";
import { namedButUnmarked } from "../../src/actions/maintenance/lost-markers";
import { attempt, InputError } from "../../src/input/errors";
import { listed } from "../../src/input/wording";
import { entriesOf } from "../../src/workbook/snapshot";
import type { Outline } from "../../src/workbook/workbook";
import { Notice } from "../components/feedback";
import { usePane, useWatched } from "../hooks/context";
import { UpgradeOffer } from "../views/workbook/UpgradeOffer";

const CheckWorkbook = lazy(async () => ({ default: (await import("../views/workbook/CheckWorkbook")).CheckWorkbook }));

/**
 * Checks a calculated cell to see if the functions are registered. While they are not, it checks again after each
 * change.
 */
function useFunctionState(outline: Outline, hasCalls: boolean): FunctionState {
  const { workbook } = usePane();
  const [state, setState] = useState<FunctionState>("unknown");
  const round = state === "unregistered" ? outline : undefined;
  useEffect(() => {
    let isWanted = true;
    // A failed read tells us nothing about the functions, and the views report it.
    if (hasCalls)
      probeFunctions(workbook).then(
        (found) => isWanted && setState(found),
        () => undefined,
      );
    return () => void (isWanted = false);
  }, [workbook, hasCalls, round]);
  return hasCalls ? state : "unknown";
}

function Warnings(): ReactElement | null {
  const { watcher } = usePane();
  const warnings = useWatched((watched) => watched.warnings);
  if (warnings.length === 0) return null;
  return (
    <div className="stack">
      <Notice intent="warning">{warnings.join("\n")}</Notice>
      <div>
        <Button size="small" onClick={() => watcher.dismissWarnings()}>
          Dismiss
        </Button>
      </div>
    </div>
  );
}

/** What is wrong with the workbook as a whole, shown above every view. */
export function Alerts({ outline }: { outline: Outline }): ReactElement {
  const read = attempt(() => entriesOf(outline));
  const entries = read instanceof InputError ? [] : read;
  const functions = useFunctionState(
    outline,
    entries.some(({ kind }) => kind === "character" || kind === "package"),
  );
  const unmarked = namedButUnmarked(outline).map((sheet) => `"${sheet}"`);
  const warnings = [
    functions === "unregistered" &&
      "Excel has not registered the add-in's functions, so formulas show #NAME?. Save, close Excel and open the workbook again. Then press Check now, which enters the formulas afresh.",
    unmarked.length > 0 &&
      `The marker is missing from ${listed(unmarked)}, which the pane and the export therefore ignore. Check now puts it back.`,
  ].filter(Boolean);
  return (
    <div className="alerts stack">
      <Warnings />
      <UpgradeOffer isNeeded={entries.some(({ isOutdated }) => isOutdated)} />
      {warnings.length > 0 && (
        <>
          <Notice intent="warning">{warnings.join("\n")}</Notice>
          <Suspense>
            <CheckWorkbook />
          </Suspense>
        </>
      )}
    </div>
  );
}

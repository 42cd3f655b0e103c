import { type ReactElement, useState } from "react";
import { alreadyFightingWarnings } from "../../../src/actions/fight/entry-checks";
import type { Entrant } from "../../../src/actions/fight/encounters";
import { Confirm } from "../../components/feedback";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import type { Task, Work } from "../../hooks/useTask";

interface Entering {
  task: Task;
  entrants: () => Entrant[];
  enter: Work;
  /** The fight under way that they join, if any. */
  joining?: string;
}

/** `work` adds the entrants to a fight. If any is already in one, it shows `question` to confirm first. */
export function useEntering({ task, entrants, enter, joining }: Entering): { work: Work; question?: ReactElement } {
  const { workbook } = usePane();
  const [warnings, setWarnings] = useState<string[]>([]);
  const verb = joining ? "Add" : "Start";
  return {
    async work(onProgress) {
      const found = await alreadyFightingWarnings(workbook, entrants(), joining);
      setWarnings(found);
      if (found.length === 0) return enter(onProgress);
    },
    question:
      warnings.length === 0 ? undefined : (
        <Confirm
          question={`${verb} even so?`}
          yes={`${verb} anyway`}
          task={task}
          work={enter}
          onClose={() => setWarnings([])}
        >
          {warnings.map((warning) => (
            <Hint key={warning}>{warning}</Hint>
          ))}
        </Confirm>
      ),
  };
}

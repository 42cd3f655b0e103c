import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { carryOver } from "../../../src/actions/fight/carry-over";
import type { OpenFight } from "../../../src/actions/fight/fights";
import { carriersIn } from "../../../src/combat/state/fight";
import { Confirm, Outcome } from "../../components/feedback";
import { CheckList } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";

export function CarryOver({ open, isDecided }: { open: OpenFight; isDecided: boolean }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [asking, setAsking] = useState(false);
  const [spared, setSpared] = useState<number[]>([]);
  const { carriedOver } = open.fight;
  const carriers = carriersIn(open.fight);
  const ids = carriers.map(({ id }) => id);
  function close(): void {
    setAsking(false);
    setSpared([]);
  }

  return (
    <>
      {!asking && (!carriedOver || carriers.length > 0) && (
        <Button appearance={isDecided && !carriedOver ? "primary" : "secondary"} onClick={() => setAsking(true)}>
          {carriedOver ? "Carry over for those left out" : "Finish and carry over"}
        </Button>
      )}
      {asking && (
        <Confirm
          question="Carry wounds and fatigue to the sheets?"
          yes="Carry over"
          task={task}
          work={async () => (await carryOver(workbook, open, spared)).join("\n") || "The fight is closed."}
          onClose={close}
        >
          {carriers.length > 0 && (
            <CheckList
              legend="To the sheets of"
              options={carriers.map(({ id, fighter }) => [String(id), fighter.name])}
              checked={ids.filter((id) => !spared.includes(id)).map(String)}
              onChange={(checked) => setSpared(ids.filter((id) => !checked.includes(String(id))))}
            />
          )}
          <Hint>
            This closes the fight, and ticks the skills that were rolled. Anyone unticked can be carried over later.
          </Hint>
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}

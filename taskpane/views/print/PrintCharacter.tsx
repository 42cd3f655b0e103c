import { Button } from "@fluentui/react-components";
import { type ReactElement, useEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { makePrintCopy } from "../../../src/actions/export/print-copy";
import { evaluate, type Evaluated } from "../../../src/character/evaluate/evaluate";
import { paperOf } from "../../../src/character/report/paper";
import { inPlayersOrder } from "../../../src/formats/tables/skill-order";
import type { CharacterSheet } from "../../../src/sheets/character/read";
import { Action, Outcome } from "../../components/feedback";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";
import { PaperSheet } from "./PaperSheet";

/** True while the browser lays the page out for paper, whether our button asked or Ctrl+P. */
function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => flushSync(() => setIsPrinting(true)), listening);
    addEventListener("afterprint", () => setIsPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}

export function PrintCharacter({ read }: { read: CharacterSheet & { evaluated: Evaluated } }): ReactElement {
  const { workbook, visible } = usePane();
  const task = useTask();
  const isPrinting = useIsPrinting();
  const copy = async (): Promise<string> =>
    `"${await makePrintCopy(workbook, read.cells.name)}" holds values only, laid out to print.`;
  return (
    <>
      <div className="buttons">
        {/* After the click, since React cannot draw the page in the midst of one. */}
        <Button onClick={() => setTimeout(() => print())}>Print or save as PDF</Button>
        <Action task={task} work={copy}>
          Copy to print
        </Action>
      </div>
      <Hint>Copy to print puts the same on a new sheet, for where the pane cannot print.</Hint>
      <Outcome task={task} />
      {isPrinting &&
        visible &&
        createPortal(
          <PaperSheet paper={paperOf(evaluate(inPlayersOrder(read), read.evaluated.rules))} faults={read.badRows} />,
          document.body,
        )}
    </>
  );
}

import type { ReactElement } from "react";
import { attempt, InputError } from "../../../src/input/errors";
import { plain, signed } from "../../../src/input/wording";
import { shownTerms } from "../../../src/rules/core/working";
import { explainCell } from "../../../src/sheets/character/explain-cell";
import type { Snapshot } from "../../../src/workbook/snapshot";
import { Notice } from "../../components/feedback";
import { Hint, Table } from "../../components/layout";
import { useActiveCell } from "../../hooks/context";

export function Explanation({ read }: { read: ReturnType<Snapshot["character"]> }): ReactElement {
  const cell = useActiveCell();
  const explanation =
    cell?.sheet === read.cells.name ? attempt(() => explainCell(read, read.evaluated, cell)) : undefined;
  if (explanation instanceof InputError) return <Notice intent="warning">{explanation.message}</Notice>;
  if (!read.layout) return <Hint>Upgrade the workbook to see how each number on this sheet is worked out.</Hint>;
  if (!explanation)
    return <Hint>Select a heading to see what it means, or a grey cell to see how it is worked out.</Hint>;
  const { title, working, note } = explanation;
  return (
    <div className="card" aria-live="polite">
      <Table
        caption={title}
        rows={shownTerms(working).map(([label, value]) => [label, signed(value)])}
        total={["Total", plain(working.value)]}
      />
      {note && <Hint>{note}</Hint>}
    </div>
  );
}

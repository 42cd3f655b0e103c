import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { exportFile } from "../../src/actions/export/exporting";
import { download } from "../download";
import { usePane } from "../hooks/context";
import { useLoaded } from "../hooks/useLoaded";
import { useTask } from "../hooks/useTask";
import { Action, Notice, Outcome, scrollIntoSight } from "./feedback";
import { Bullets, Hint } from "./layout";

interface ExportProps {
  label: string;
  /** A character's or a package's. Left out, the whole campaign is exported. */
  sheet?: string;
}

/** A longer text would freeze the pane. */
const MOST_SHOWN = 3_000_000;

/** A download can do nothing in Excel for Mac, so the text is always there to copy. It follows each edit. */
function Exported({ sheet, onClose }: { sheet?: string; onClose: () => void }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { value, error } = useLoaded(`export ${sheet ?? ""}`, (current) => exportFile(current, sheet));
  const exported = error ? undefined : value;
  return (
    <>
      <Notice intent="error">{error}</Notice>
      {exported && exported.leftOut.length > 0 && (
        <>
          <Notice intent="warning">A JSON file cannot hold these. Saving the workbook keeps them.</Notice>
          <Bullets label="Not in the file" items={exported.leftOut} />
        </>
      )}
      {exported && exported.text.length > MOST_SHOWN && <Hint>It is too long to show here.</Hint>}
      {exported && exported.text.length <= MOST_SHOWN && (
        <Field label="Exported JSON" size="small" hint="Download it, or select it and copy. Import takes either.">
          <Textarea readOnly rows={5} value={exported.text} onFocus={(event) => event.target.select()} />
        </Field>
      )}
      <div className="buttons" ref={exported && scrollIntoSight}>
        <Action
          task={task}
          work={async () => download(`${sheet ?? "campaign"}.json`, (await exportFile(workbook, sheet)).text)}
          disabled={!exported}
        >
          Download
        </Action>
        <Button onClick={onClose}>Close</Button>
      </div>
      <Outcome task={task} />
    </>
  );
}

export function Export({ label, sheet }: ExportProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <div>
        <Button aria-expanded={isOpen} onClick={() => setIsOpen(true)}>
          {label}
        </Button>
      </div>
      {isOpen && <Exported sheet={sheet} onClose={() => setIsOpen(false)} />}
    </>
  );
}

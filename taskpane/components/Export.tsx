import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { useTask } from "../hooks/useTask";
import { Action, Outcome } from "./feedback";

interface ExportProps {
  label: string;
  fileName: string;
  produce: () => Promise<string>;
}

function download(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${fileName}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A download can do nothing in Excel for Mac, so the text is always there to copy. */
export function Export({ label, fileName, produce }: ExportProps): ReactElement {
  const task = useTask();
  const [text, setText] = useState<string>();
  return (
    <>
      <div>
        <Action task={task} work={async () => setText(await produce())}>
          {label}
        </Action>
      </div>
      <Outcome task={task} />
      {text !== undefined && !task.error && (
        <>
          <Field
            label="Exported JSON"
            size="small"
            hint="Download it, or select it and copy. The Import tab takes either."
          >
            <Textarea readOnly rows={5} value={text} onFocus={(event) => event.target.select()} />
          </Field>
          <div className="buttons">
            <Button onClick={() => download(fileName, text)}>Download</Button>
            <Button onClick={() => setText(undefined)}>Close</Button>
          </div>
        </>
      )}
    </>
  );
}

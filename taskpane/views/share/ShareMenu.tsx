import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { originOf } from "../../../src/actions/export/sharing";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { download } from "../../download";
import { usePane } from "../../hooks/context";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { type MadeFile, type Subject, type ShareOption, type ShareGroup, shareOptionsFor } from "./share-options";

/** A longer text would freeze the pane. */
const MOST_SHOWN = 3_000_000;

/** Downloads can fail silently in Excel for Mac, so this offers the file's text to copy. */
function AfterDownload({ content, leftOut = [] }: MadeFile): ReactElement {
  const [isShown, setIsShown] = useState(false);
  const text = typeof content === "string" && content.length <= MOST_SHOWN ? content : undefined;
  return (
    <>
      {leftOut.length > 0 && (
        <Notice intent="warning">
          A JSON file cannot hold these. Saving the workbook keeps them.
          <Bullets label="Not in the file" items={leftOut} />
        </Notice>
      )}
      {typeof content !== "string" && <Hint>If nothing was downloaded, use Campaign file and copy its text.</Hint>}
      {text && !isShown && (
        <Button size="small" appearance="subtle" onClick={() => setIsShown(true)}>
          No download? Show the text
        </Button>
      )}
      {text && isShown && (
        <Field label="The file's text" size="small" hint="Copy it into a file or a message. Import takes pasted JSON.">
          <Textarea readOnly autoFocus rows={5} value={text} onFocus={(event) => event.target.select()} />
        </Field>
      )}
    </>
  );
}

function Group({ title, about, ways }: ShareGroup): ReactElement {
  const task = useTask();
  const [file, setFile] = useState<MadeFile>();
  async function follow({ take }: ShareOption): Promise<string | void> {
    setFile(undefined);
    const made = await take();
    if (typeof made !== "object") return made;
    download(made.name, made.content);
    setFile(made);
    return `Look for ${made.name} in your downloads.`;
  }
  return (
    <div className="card stack" role="group" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <Hint>{about}</Hint>
      </div>
      <div className="buttons">
        {ways.map((way) => (
          <Action key={way.label} small task={task} work={() => follow(way)}>
            {way.label}
          </Action>
        ))}
      </div>
      <Outcome task={task} />
      {/* The message goes with the next edit, after which the text would be out of date. */}
      {file && task.message && <AfterDownload {...file} />}
    </div>
  );
}

export function ShareMenu(subject: Subject): ReactElement {
  const { workbook, helpBase } = usePane();
  const character = subject.kind === "character" ? subject.sheet : undefined;
  const { value: origin } = useLoaded(character, (view) => originOf(view, character ?? ""));
  return (
    <>
      {shareOptionsFor(subject, workbook, helpBase, origin).map((group) => (
        <Group key={group.title} {...group} />
      ))}
    </>
  );
}

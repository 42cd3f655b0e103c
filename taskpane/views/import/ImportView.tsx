import { Button, Field, Textarea } from "@fluentui/react-components";
import { type DragEvent, type ReactElement, useRef, useState } from "react";
import { PendingFiles } from "../../../src/actions/import/pending-files";
import { type FileBytes, readFiles, readSelection } from "../../../src/actions/import/read-files";
import { SAMPLE_CHARACTERS } from "../../../src/character/library/characters";
import { checkFileSize, importCharacter } from "../../../src/formats/import";
import type { Imported } from "../../../src/formats/imported";
import { InputError } from "../../../src/input/errors";
import { findByName } from "../../../src/input/names";
import { listed } from "../../../src/input/wording";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { takeSnapshot } from "../../../src/workbook/snapshot";
import { Action, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane, useWatched } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useTask, type Work } from "../../hooks/useTask";
import "./import.css";
import { ImportPreview } from "./ImportPreview";

const SOURCES = ["Files", "Pasted text", "The selected cells", "A built-in character"] as const;
type Source = (typeof SOURCES)[number];

async function bytesOf(file: File): Promise<FileBytes> {
  checkFileSize(file.name, file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

interface Read {
  /** A key for the source that was read. The preview is hidden when the source changes. */
  basis: string;
  turn: number;
  imports: Imported[];
}

export function ImportView(): ReactElement {
  const { workbook } = usePane();
  const reading = useTask();
  const writing = useTask();
  const { values, bind, set } = useFields({
    "Import from": SOURCES[0] as string,
    "Built-in character": SAMPLE_CHARACTERS[0]?.name ?? "",
    Text: "",
  });
  const source = values["Import from"] as Source;
  const [pendingFiles] = useState(() => new PendingFiles());
  const [read, setRead] = useState<Read>();
  const turns = useRef(0);
  const fileInput = useRef<HTMLInputElement>(null);
  const revision = useWatched((watched) => watched.revision);
  const bases: Record<Source, string> = {
    Files: "files",
    "Pasted text": `text ${values.Text}`,
    "The selected cells": `cells ${revision}`,
    "A built-in character": `built-in ${values["Built-in character"]}`,
  };
  const shown = read?.basis === bases[source] ? read : undefined;

  function previewOf(from: Source, load: (rules: HouseRules) => Promise<Imported[]>): Work {
    return async () => {
      setRead(undefined);
      writing.clear();
      const imports = await load((await takeSnapshot(workbook)).rules);
      setRead({ basis: bases[from], turn: ++turns.current, imports });
    };
  }
  function takeFiles(files: readonly File[]): void {
    if (files.length === 0) return;
    set("Import from", "Files");
    reading.run(previewOf("Files", async (rules) => pendingFiles.add(await Promise.all(files.map(bytesOf)), rules)));
  }
  function pickFiles(input: HTMLInputElement): void {
    takeFiles([...(input.files ?? [])]);
    // Cleared, so that choosing the same file again after correcting it is noticed.
    input.value = "";
  }
  function dropFiles(event: DragEvent): void {
    event.preventDefault();
    takeFiles([...event.dataTransfer.files]);
  }
  function close(): void {
    pendingFiles.clear();
    setRead(undefined);
  }
  const resetting = (key: "Import from" | "Built-in character") => (value: string) => {
    set(key, value);
    close();
    reading.clear();
    writing.clear();
  };
  const loaders: Record<Exclude<Source, "Files">, (rules: HouseRules) => Promise<Imported[]>> = {
    "Pasted text": (rules) =>
      readFiles([{ name: "The pasted text", bytes: new TextEncoder().encode(values.Text) }], rules),
    "The selected cells": async (rules) => [await readSelection(workbook, rules)],
    async "A built-in character"(rules) {
      const character = findByName(SAMPLE_CHARACTERS, values["Built-in character"]);
      if (!character) throw new InputError("Choose a character.");
      return [importCharacter(character, rules)];
    },
  };

  return (
    <>
      <Choice {...bind("Import from")} onChange={resetting("Import from")} options={SOURCES} />
      <input
        ref={fileInput}
        type="file"
        hidden
        multiple
        accept=".xlsx,.xlsm,.xls,.csv,.tsv,.txt,.json"
        onChange={({ target }) => pickFiles(target)}
      />
      {source === "Files" && (
        <div className="drop stack" onDragOver={(event) => event.preventDefault()} onDrop={dropFiles}>
          <Button appearance={shown ? "secondary" : "primary"} onClick={() => fileInput.current?.click()}>
            Choose files
          </Button>
          <Hint>
            {shown
              ? `Read from ${listed(pendingFiles.names)}.`
              : "Or drop them here: Excel workbooks, CSV or JSON, with characters, packages or a campaign."}
          </Hint>
        </div>
      )}
      {source === "Pasted text" && (
        <Field label="Text" size="small" hint="JSON, CSV, or cells copied from a spreadsheet.">
          <Textarea rows={7} resize="vertical" value={values.Text} onChange={(_, data) => set("Text", data.value)} />
        </Field>
      )}
      {source === "The selected cells" && (
        <Hint>
          Select the stats (a label and a value on each row) together with the skill table, headed Skill, Factor and
          Rank, and any table of gear.
        </Hint>
      )}
      {source === "A built-in character" && (
        <Choice
          {...bind("Built-in character")}
          onChange={resetting("Built-in character")}
          options={SAMPLE_CHARACTERS.map(({ name, campaign }) => [name, `${name} (${campaign})`])}
        />
      )}
      {source !== "Files" && (
        <div>
          <Action task={reading} work={previewOf(source, loaders[source])} primary={!shown}>
            Preview
          </Action>
        </div>
      )}
      {/* A file is corrected outside the pane, and must be chosen again. */}
      <Outcome task={source === "Files" ? { ...reading, retry: undefined } : reading} />
      {shown && <ImportPreview key={shown.turn} read={shown.imports} task={writing} onClose={close} />}
      <Outcome task={writing} />
      {!shown && !writing.message && <Hint>Nothing is written until you have seen the preview.</Hint>}
    </>
  );
}

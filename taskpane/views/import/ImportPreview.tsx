import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { type Namesake, previewImport } from "../../../src/actions/import/import-preview";
import { importAll } from "../../../src/actions/import/importing";
import type { Difference } from "../../../src/formats/differences";
import type { Imported } from "../../../src/formats/imported";
import { counted, listed } from "../../../src/input/wording";
import { Action, Notice } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint, Section } from "../../components/layout";
import { MovesTable } from "../../components/MovesTable";
import { usePane } from "../../hooks/context";
import { useLoaded } from "../../hooks/useLoaded";
import type { Task, Work } from "../../hooks/useTask";
import { Contents } from "./Contents";
import { Differences } from "./Differences";

const rowOf = ({ name, now, wanted }: Difference): string[] => [name, now, wanted];

function NamesakeChanges({ namesake, open }: { namesake: Namesake; open: boolean }): ReactElement {
  const { sheet, differences, moves, fault } = namesake;
  return (
    <Section
      title={`${sheet}: ${fault && differences.length === 0 ? "has a fault" : counted(differences.length, "difference")}`}
      open={open}
    >
      <Notice intent="warning">{fault}</Notice>
      <Differences
        caption={`Changes to ${sheet}`}
        headers={["What", "Here", "In the file"]}
        rows={differences.map(rowOf)}
      />
      {moves && moves.figures.length > 0 && <MovesTable moves={{ ...moves, skills: [] }} />}
    </Section>
  );
}

function Namesakes({ namesakes }: { namesakes: readonly Namesake[] }): ReactElement {
  const changed = namesakes.filter(({ differences, fault }) => differences.length > 0 || fault);
  const same = namesakes.filter((namesake) => !changed.includes(namesake)).map(({ sheet }) => sheet);
  const who = namesakes.length === 1 ? `${namesakes[0]?.name} is` : `${namesakes.length} of these are`;
  return (
    <>
      <Notice intent="info">
        {who} here already. Update keeps the tab, the roster row and notes, and formulas of yours.
      </Notice>
      {changed.map((namesake) => (
        <NamesakeChanges key={namesake.sheet} namesake={namesake} open={changed.length === 1} />
      ))}
      {same.length > 0 && <Hint>No differences in {listed(same)}.</Hint>}
    </>
  );
}

interface ImportPreviewProps {
  read: readonly Imported[];
  task: Task;
  onClose: () => void;
}

const TAKE_RULES = "Take the file's rules";
const KEEP_RULES = "Keep this workbook's";
const RULE_CHOICES = [TAKE_RULES, KEEP_RULES];

export function ImportPreview({ read, task, onClose }: ImportPreviewProps): ReactElement {
  const { workbook } = usePane();
  const [imports, setImports] = useState(read);
  const [prefer, setPrefer] = useState("");
  const [ruleChoice, setRuleChoice] = useState("");
  const keepRules = ruleChoice === KEEP_RULES;
  const factors = imports.map((imported) => imported.kind === "character" && imported.played?.ownFactors);
  const { value: outlook, error } = useLoaded(JSON.stringify([prefer, factors, ruleChoice]), (current) =>
    previewImport(current, imports, { prefer, keepRules }),
  );
  // The last outlook stays while the next is read, so that a choice keeps the keyboard.
  const [last, setLast] = useState(outlook);
  if (outlook && outlook !== last) setLast(outlook);
  if (!last) return <Notice intent="error">{error}</Notice>;

  const { rules, namesakes, ruleDifferences, isEmpty } = last;
  const chosenRules = ruleChoice || (isEmpty ? TAKE_RULES : "");
  const isUndecided = ruleDifferences.length > 0 && !chosenRules;
  const rivals = namesakes.length === 1 ? (namesakes[0]?.sheets ?? []) : [];
  const importing =
    (update: boolean): Work =>
    async (onProgress) => {
      const message = await importAll(workbook, imports, { update, prefer, keepRules }, onProgress);
      onClose();
      return message;
    };
  return (
    <>
      <Notice intent="error">{error}</Notice>
      {namesakes.length > 0 && <Namesakes namesakes={namesakes} />}
      {rivals.length > 1 && (
        <Choice label="Sheet to update" value={namesakes[0]?.sheet ?? ""} onChange={setPrefer} options={rivals} />
      )}
      {imports.map((imported, index) => (
        <Contents
          key={index}
          imported={imported}
          rules={rules}
          onChange={(next) => setImports(imports.with(index, next))}
        />
      ))}
      <Differences
        caption="House rules that differ"
        headers={["Rule", "Here", "In the file"]}
        rows={ruleDifferences.map(rowOf)}
      />
      <div className="stack import-buttons">
        {ruleDifferences.length > 0 && (
          <Choice
            label="Its house rules differ. For every character:"
            value={chosenRules}
            onChange={setRuleChoice}
            options={isUndecided ? [["", "Choose, to go on"], ...RULE_CHOICES] : RULE_CHOICES}
          />
        )}
        <div className="buttons">
          {namesakes.length > 0 && (
            <Action task={task} work={importing(true)} primary disabled={isUndecided}>
              Update
            </Action>
          )}
          <Action task={task} work={importing(false)} primary={namesakes.length === 0} disabled={isUndecided}>
            Add to workbook
          </Action>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </div>
    </>
  );
}

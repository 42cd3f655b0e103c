import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { ImportChoices } from "../../../src/actions/import/import-plan";
import { type ImportPreviewData, previewImport } from "../../../src/actions/import/import-preview";
import { importAll } from "../../../src/actions/import/importing";
import type { Imported } from "../../../src/formats/imported";
import type { Decision } from "../../../src/formats/sharing/merge";
import { Action, Notice } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useLoaded, useSheets } from "../../hooks/useLoaded";
import type { Task, Work } from "../../hooks/useTask";
import { Contents } from "./Contents";
import { Differences } from "./Differences";
import { MergeChanges } from "./MergeChanges";
import { RuleChanges } from "./RuleChanges";

function PackageChanges({ sheet, changes, fault }: ImportPreviewData["packages"][number]): ReactElement {
  return (
    <>
      <Notice intent="warning">{fault}</Notice>
      <Differences
        caption={`Changes to ${sheet}`}
        headers={["What", "Here", "In the file"]}
        rows={changes.map(({ what, here, after }) => [what, here, after])}
      />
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
  const sheets = useSheets().of("character");
  const [imports, setImports] = useState(read);
  const [prefer, setPrefer] = useState("");
  const [ruleChoice, setRuleChoice] = useState("");
  const [decisions, setDecisions] = useState<Record<string, Decision>>({});
  const choices = {
    prefer,
    keepRules: ruleChoice ? ruleChoice === KEEP_RULES : undefined,
    decide: ({ id }, sheet) => decisions[`${sheet}/${id}`],
  } satisfies ImportChoices;
  const factors = imports.map((imported) => imported.kind === "character" && imported.played?.ownFactors);
  const { value: latest, error } = useLoaded(JSON.stringify([prefer, factors, ruleChoice, decisions]), (current) =>
    previewImport(current, imports, choices),
  );
  // Keep showing the last preview while the next loads, so that the control just used keeps the focus.
  const [preview, setPreview] = useState(latest);
  if (latest && latest !== preview) setPreview(latest);
  if (!preview) return <Notice intent="error">{error}</Notice>;

  const { rules, merges, newcomers, packages, houseRules, isReturnedCopy, keepsRules, needsRuleChoice } = preview;
  const chosenRules = ruleChoice || (needsRuleChoice ? "" : keepsRules ? KEEP_RULES : TAKE_RULES);
  const hasClash = merges.some(({ changes }) => changes.some(({ decision }) => !decision));
  const canMerge = merges.length + packages.length > 0;
  const isOneCharacter = merges.length + newcomers.length === 1;
  const importing =
    (update: boolean): Work =>
    async (onProgress) => {
      const message = await importAll(workbook, imports, { ...choices, update }, onProgress);
      onClose();
      return message;
    };
  return (
    <>
      <Notice intent="error">{error}</Notice>
      {isOneCharacter && (merges[0] ? sheets.length > 1 : isReturnedCopy && sheets.length > 0) && (
        <Choice
          label="Merge into"
          value={merges[0]?.sheet ?? ""}
          onChange={setPrefer}
          options={merges[0] ? sheets : [["", "Nobody: this is a new character"], ...sheets]}
        />
      )}
      {merges.map((merge) => (
        <MergeChanges
          key={merge.sheet}
          merge={merge}
          open={merges.length === 1 || merge.changes.some(({ kind }) => kind === "clash")}
          decisionOn={(change) => choices.decide(change, merge.sheet)}
          onDecide={({ id }, decision) => setDecisions({ ...decisions, [`${merge.sheet}/${id}`]: decision })}
        />
      ))}
      {packages.map((changed) => (
        <PackageChanges key={changed.sheet} {...changed} />
      ))}
      {imports.map((imported, index) => (
        <Contents
          key={index}
          imported={imported}
          rules={rules}
          newcomers={newcomers}
          isReturnedCopy={isReturnedCopy}
          onChange={(next) => setImports(imports.with(index, next))}
        />
      ))}
      <RuleChanges {...houseRules} />
      <div className="stack import-buttons">
        {houseRules.differences.length > 0 && (
          <Choice
            label="Its house rules differ. For every character:"
            value={chosenRules}
            onChange={setRuleChoice}
            options={chosenRules ? RULE_CHOICES : [["", "Choose, to go on"], ...RULE_CHOICES]}
          />
        )}
        {hasClash && <Hint>Choose wherever you both made a change, and then merge.</Hint>}
        <div className="buttons">
          {canMerge && (
            <Action
              task={task}
              work={importing(true)}
              primary
              disabled={!chosenRules || hasClash || merges.some(({ fault }) => fault)}
            >
              Merge
            </Action>
          )}
          <Action task={task} work={importing(false)} primary={!canMerge} disabled={!chosenRules}>
            Add to workbook
          </Action>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </div>
    </>
  );
}

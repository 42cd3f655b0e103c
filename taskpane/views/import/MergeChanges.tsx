import { Checkbox, Radio, RadioGroup } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { MergePreview } from "../../../src/actions/import/import-preview";
import type { Change } from "../../../src/formats/sharing/changes";
import type { DecidedChange, Decision } from "../../../src/formats/sharing/merge";
import { BASIS_IN_WORDS } from "../../../src/formats/sharing/merge-report";
import { counted } from "../../../src/input/wording";
import { Notice } from "../../components/feedback";
import { Hint, Section } from "../../components/layout";
import { MovesTable } from "../../components/MovesTable";

interface ChangeProps {
  change: DecidedChange;
  onDecide: (decision: Decision) => void;
}

function Clash({ change: { what, here, after, decision, isText }, onDecide }: ChangeProps): ReactElement {
  return (
    <div className="card">
      <strong>{what}</strong>
      <RadioGroup aria-label={what} value={decision ?? ""} onChange={(_, { value }) => onDecide(value as Decision)}>
        <Radio value="here" label={`Mine: ${here}`} />
        <Radio value="file" label={`The player's: ${after}`} />
        {isText && <Radio value="both" label="Both, mine first" />}
      </RadioGroup>
    </div>
  );
}

function Tick({ change: { what, here, after, working, decision }, onDecide }: ChangeProps): ReactElement {
  const label = (
    <>
      <strong>{what}</strong>: {here} → {after} {working && <span className="hint">({working})</span>}
    </>
  );
  return (
    <Checkbox
      label={label}
      checked={decision === "file"}
      onChange={(_, data) => onDecide(data.checked ? "file" : "here")}
    />
  );
}

const HEADINGS: Record<Change["kind"], string> = {
  clash: "You both changed these. Choose which to keep",
  loss: "Removed or lowered",
  change: "Added or changed",
};

interface MergeChangesProps {
  merge: MergePreview;
  open: boolean;
  /** The user's latest choice, which the preview may not reflect yet. */
  decisionOn: (change: Change) => Decision | undefined;
  onDecide: (change: Change, decision: Decision) => void;
}

/** What a merge would do to one character, with clashes and losses first. */
export function MergeChanges({ merge, open, decisionOn, onDecide }: MergeChangesProps): ReactElement {
  const { sheet, basis, changes, cost, warnings, moves, fault } = merge;
  if (fault) return <Notice intent="error">{`${fault} Put that right before merging.`}</Notice>;
  const notices = warnings.map((warning) => (
    <Notice key={warning} intent="warning">
      {warning}
    </Notice>
  ));
  if (changes.length === 0)
    return (
      <>
        <Hint>Nothing new for {sheet}.</Hint>
        {notices}
      </>
    );
  return (
    <Section title={`${sheet}: ${counted(changes.length, "difference")}`} open={open}>
      <Hint>{BASIS_IN_WORDS[basis]}</Hint>
      {notices}
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const Row = kind === "clash" ? Clash : Tick;
        const rows = changes
          .filter((change) => change.kind === kind)
          .map((change) => (
            <Row
              key={change.id}
              change={{ ...change, decision: decisionOn(change) ?? change.decision }}
              onDecide={(decision) => onDecide(change, decision)}
            />
          ));
        return (
          rows.length > 0 && (
            <fieldset key={kind} className="changes">
              <legend>{heading}</legend>
              {rows}
            </fieldset>
          )
        );
      })}
      <Notice intent="info">{cost}</Notice>
      {moves.figures.length > 0 && (
        <Section title="Figures that change">
          <MovesTable moves={moves} />
        </Section>
      )}
    </Section>
  );
}

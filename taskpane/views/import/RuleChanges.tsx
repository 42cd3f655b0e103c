import type { ReactElement } from "react";
import type { RulesPreview } from "../../../src/actions/import/import-preview";
import { listedUpTo } from "../../../src/input/wording";
import { Notice } from "../../components/feedback";
import { Section } from "../../components/layout";
import { MovesTable } from "../../components/MovesTable";
import { Differences } from "./Differences";

/** What a file adds to the rules, where its rules differ, and which figures that moves. */
export function RuleChanges({ added, differences, moves }: RulesPreview): ReactElement {
  return (
    <>
      <Notice intent="info">{added.length > 0 && `This workbook will be given ${listedUpTo(added, 12)}.`}</Notice>
      <Differences
        caption="House rules that differ"
        headers={["Rule", "Here", "In the file"]}
        rows={differences.map(({ name, now, wanted }) => [name, now, wanted])}
      />
      {moves.map((moved, index) => (
        <Section key={index} title={`${moved.name} under this workbook's rules`} open={moves.length === 1}>
          <MovesTable moves={moved.moves} />
        </Section>
      ))}
    </>
  );
}

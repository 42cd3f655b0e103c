import type { ReactElement } from "react";
import type { RulesPreview } from "../../../src/actions/import/import-preview";
import { listedUpTo, plain } from "../../../src/input/wording";
import { Notice } from "../../components/feedback";
import { Differences } from "./Differences";

/** What a file adds to the rules, where its rules differ, and which figures that moves. */
export function RuleChanges({ added, differences, moves }: RulesPreview): ReactElement {
  return (
    <>
      <Notice intent="info">
        {added.length > 0 && `The rules here lack these, which will be added. ${listedUpTo(added, 12)}.`}
      </Notice>
      <Differences
        caption="House rules that differ"
        headers={["Rule", "Here", "In the file"]}
        rows={differences.map(({ name, now, wanted }) => [name, now, wanted])}
      />
      {moves.map(({ name, moves: { figures, skills } }, index) => (
        <Differences
          key={index}
          caption={`${name}'s figures that differ under this workbook's rules`}
          headers={["Figure", "Here", "In the file"]}
          rows={[...figures, ...skills].map((move) => [move.name, plain(move.after), plain(move.before)])}
        />
      ))}
    </>
  );
}

import type { ReactElement } from "react";
import { isBeingBuilt } from "../../../src/character/play/experience";
import { typedChanges } from "../../../src/character/record/ledger";
import { listed } from "../../../src/input/wording";
import { Hint, Table } from "../../components/layout";
import type { ToolProps } from "./WithMembers";

/** Lists what players have changed by hand in their ranks, stats, packages, advantages and purses. */
export function TypedChanges({ present, rules }: ToolProps): ReactElement {
  const members = present
    .filter(({ evaluated }) => !isBeingBuilt(evaluated.character))
    .map(({ name, evaluated }) => ({ name, changes: typedChanges(evaluated.character, rules) }));
  const rows = members.flatMap(({ name, changes = [] }) =>
    changes.map(({ what, from, to }) => [`${name}: ${what}`, from, to]),
  );
  const unwatched = members.flatMap(({ name, changes }) => (changes ? [] : name));
  return (
    <div className="card stack" role="group" aria-label="Changed since last evening">
      <strong>Changed since last evening</strong>
      {rows.length > 0 && <Table headers={["Typed on the sheets", "From", "To"]} rows={rows} />}
      <Hint>
        {rows.length > 0
          ? "Ending the evening enters these in each history."
          : "No rank, stat, package, advantage or purse was typed over."}
        {unwatched.length > 0 && ` For ${listed(unwatched)}, this starts when the evening ends.`}
      </Hint>
    </div>
  );
}

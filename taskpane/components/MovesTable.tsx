import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { Move, Moves } from "../../src/character/report/changed-figures";
import { plain, signed } from "../../src/input/wording";
import { Hint, Table } from "./layout";

const FIRST_ROWS = 12;

function rowOf({ name, before, after }: Move): (string | ReactElement)[] {
  const change = (
    <span className={after > before ? "gain" : "loss"}>{signed(Number(plain(after)) - Number(plain(before)))}</span>
  );
  return [name, plain(before), plain(after), change];
}

/** The ranks that change and their price come first, since the rest follows from them. */
function inOrder({ figures, skills }: Moves): Move[] {
  const ranked = skills.flatMap(({ skill, part }) => (part === "Rank" ? skill : []));
  const first = [
    ...skills.filter(({ skill, part }) => ranked.includes(skill) && (part === "Rank" || part === "Chance")),
    ...figures.filter(({ name }) => name === "Skill points left" || name === "Stat points left"),
  ];
  return [...new Set([...first, ...figures, ...skills])].filter(({ before, after }) => plain(before) !== plain(after));
}

/** Every number that a change would move, before and after. */
export function MovesTable({ moves }: { moves: Moves }): ReactElement {
  const [whole, setWhole] = useState(false);
  const shown = inOrder(moves);
  if (shown.length === 0) return <Hint>No figure changes.</Hint>;
  const rows = (whole ? shown : shown.slice(0, FIRST_ROWS)).map(rowOf);
  return (
    <div>
      <Table headers={["What changes", "Now", "After", "By"]} rows={rows} />
      {shown.length > FIRST_ROWS && (
        <Button size="small" appearance="subtle" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${shown.length}`}
        </Button>
      )}
    </div>
  );
}

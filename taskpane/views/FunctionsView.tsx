import type { ReactElement } from "react";
import { type CellFunction, exampleResult, signatureOf } from "../../functions/definition";
import { findFunctions, formulaFor } from "../../functions/finder";
import { helpPath } from "../../functions/metadata";
import { insertFormula } from "../../src/workbook/sheet-tools";
import { Action, Outcome } from "../components/feedback";
import { TextField } from "../components/fields";
import { Hint } from "../components/layout";
import { usePane } from "../hooks/context";
import { useFields } from "../hooks/useFields";
import { useTask } from "../hooks/useTask";

function Entry({ found, open }: { found: CellFunction; open: boolean }): ReactElement {
  const { workbook, helpBase } = usePane();
  const task = useTask();
  const insert = async (): Promise<string> =>
    `Inserted in ${await insertFormula(workbook, (withRules) => formulaFor(found, withRules))}. Change its arguments there.`;
  return (
    <details open={open}>
      <summary>
        {found.name}{" "}
        <span className="hint" style={{ fontWeight: 400 }}>
          {found.description}
        </span>
      </summary>
      <div className="stack">
        <code>{signatureOf(found)}</code>
        <div>
          {found.parameters.map(({ name, description }) => (
            <Hint key={name}>
              <strong>{name}</strong>: {description}
            </Hint>
          ))}
        </div>
        <div className="card">
          <code>{formulaFor(found, false)}</code>
          <Hint>
            Gives {exampleResult(found)}. {found.example.meaning}.
          </Hint>
        </div>
        <div className="buttons">
          <Action task={task} work={insert}>
            Insert {found.name}
          </Action>
          <a href={helpBase + helpPath(found)} target="_blank" rel="noreferrer">
            Help page
          </a>
        </div>
        <Outcome task={task} />
      </div>
    </details>
  );
}

export function FunctionsView(): ReactElement {
  const { values, bind } = useFields({ "Find a function": "" });
  const query = values["Find a function"];
  const found = findFunctions(query);
  return (
    <>
      <h2>Functions</h2>
      <TextField {...bind("Find a function")} placeholder='THB, or "to hit"' />
      {found.length === 0 && <p>No function matches. Try one word, such as "damage" or "sleep".</p>}
      {found.map((cellFunction, index) => (
        <Entry key={cellFunction.id} found={cellFunction} open={index === 0 && query.trim() !== ""} />
      ))}
    </>
  );
}

import { type ReactElement, useState } from "react";
import { type CellFunction, exampleResult, formulaFor, signatureOf, spreads } from "../../functions/definition";
import { findFunctions } from "../../functions/finder";
import { helpPath } from "../../functions/metadata";
import { insertFormula, readsCharacter, type Target } from "../../src/actions/formulas/insert-formula";
import { findEntries } from "../../src/glossary/glossary";
import { cellName } from "../../src/sheets/core/cells";
import { Action, Confirm, Outcome } from "../components/feedback";
import { Choice, TextField } from "../components/fields";
import { Hint } from "../components/layout";
import { usePane } from "../hooks/context";
import { useFields } from "../hooks/useFields";
import { useChosenSheet, useSheets } from "../hooks/useLoaded";
import { useTask } from "../hooks/useTask";
import "./functions.css";
import { Definitions } from "./help/Definitions";

interface EntryProps {
  found: CellFunction;
  /** The sheet of the character that an inserted example reads. */
  character: string | undefined;
  /** Lets the user pick another, where there is a choice. */
  characterChoice: ReactElement | undefined;
}

function Insert({ found, character, characterChoice }: EntryProps): ReactElement {
  const { workbook, helpBase } = usePane();
  const task = useTask();
  const [filled, setFilled] = useState<Target>();

  async function insert(replacing?: Target): Promise<string | void> {
    const { target, inserted } = await insertFormula(workbook, {
      formulaFor: (withRules) => formulaFor(found, withRules),
      character,
      replacing,
    });
    setFilled(inserted ? undefined : target);
    if (inserted) return `Inserted in ${cellName(target)}. Change its arguments there.`;
    if (replacing) throw new Error(`${cellName(target)} has just been changed, and was left as it is.`);
  }

  return (
    <>
      {readsCharacter(found.example.with) && characterChoice}
      <div className="buttons">
        <Action task={task} work={() => insert()}>
          Insert {found.name}
        </Action>
        <a href={helpBase + helpPath(found)} target="_blank" rel="noreferrer">
          Help page
        </a>
      </div>
      {filled && (
        <Confirm
          question={`Replace what is in ${cellName(filled)} on ${filled.sheet}?`}
          yes="Replace"
          task={task}
          work={() => insert(filled)}
          onClose={() => setFilled(undefined)}
        >
          <code className="cell-content">{filled.holds}</code>
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}

function Entry({ startsOpen, ...entry }: EntryProps & { startsOpen: boolean }): ReactElement {
  const { found } = entry;
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {found.name} <span className="hint function-summary">{found.description}</span>
      </summary>
      {open && (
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
            <code>{formulaFor(found, true)}</code>
            <Hint>
              Gives {exampleResult(found)}. {found.example.meaning}.
            </Hint>
          </div>
          {spreads(found) && <Hint>A range in place of one value gives a result for each of its cells.</Hint>}
          <Insert {...entry} />
        </div>
      )}
    </details>
  );
}

export function FunctionsView(): ReactElement {
  const { values, bind } = useFields({ "Find a function": "" });
  const sheets = useSheets();
  const [character, choose] = useChosenSheet(sheets, "character");
  const characters = sheets.of("character");
  const hasChoice = characters.length > 1 && !characters.includes(sheets.active ?? "");
  const query = values["Find a function"];
  const [word] = findEntries(query);
  const named = findFunctions(query);
  // An abbreviation that no function mentions may be found by its full name.
  const found = named.length === 0 && word ? findFunctions(word.name) : named;
  return (
    <>
      <h2 className="unseen">Functions</h2>
      <TextField {...bind("Find a function")} placeholder='THB, or "how far can I jump"' />
      {word && <Definitions entries={[word]} />}
      {found.length === 0 && !word && <p>No function matches. Try one word, such as "damage" or "sleep".</p>}
      {found.map((cellFunction, index) => {
        const isBest = index === 0 && query.trim() !== "";
        return (
          <Entry
            key={`${cellFunction.id} ${isBest}`}
            found={cellFunction}
            startsOpen={isBest}
            character={character}
            characterChoice={
              hasChoice ? (
                <Choice label="For" value={character ?? ""} onChange={choose} options={characters} />
              ) : undefined
            }
          />
        );
      })}
    </>
  );
}

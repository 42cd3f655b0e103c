import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { sameName } from "../../../src/input/names";
import { Choice, TextField } from "../../components/fields";

export interface Entry {
  name: string;
  amount: string;
  factor?: string;
}

interface EntryListProps {
  noun: string;
  amount: string;
  entries: Entry[];
  onChange: (entries: Entry[]) => void;
  suggestions: readonly string[];
  /** The factors to choose from when a name is not among the suggestions. */
  factors?: readonly string[];
}

export function EntryList({ noun, amount, entries, onChange, suggestions, factors }: EntryListProps): ReactElement {
  const change = (index: number, part: keyof Entry) => (value: string) =>
    onChange(entries.map((entry, at) => (at === index ? { ...entry, [part]: value } : entry)));
  return (
    <>
      {entries.map((entry, index) => (
        <div key={index} className="columns" style={{ gridTemplateColumns: "minmax(0, 1fr) 56px 28px" }}>
          <TextField
            label={`${noun} ${index + 1}`}
            value={entry.name}
            onChange={change(index, "name")}
            suggestions={suggestions}
          />
          <TextField label={`${amount} ${index + 1}`} value={entry.amount} onChange={change(index, "amount")} />
          <Button
            size="small"
            appearance="subtle"
            icon={<>×</>}
            aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => onChange(entries.toSpliced(index, 1))}
          />
          {factors && entry.name.trim() && !suggestions.some((name) => sameName(name, entry.name)) && (
            <Choice
              label={`Factor ${index + 1}`}
              value={entry.factor ?? ""}
              onChange={change(index, "factor")}
              options={[["", "Choose…"], ...factors]}
            />
          )}
        </div>
      ))}
      <div>
        <Button size="small" onClick={() => onChange([...entries, { name: "", amount: "1" }])}>
          Add {noun.toLowerCase()}
        </Button>
      </div>
    </>
  );
}

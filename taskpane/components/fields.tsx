import { Checkbox, Field, Input, Select } from "@fluentui/react-components";
import { type ReactElement, useId } from "react";
import type { Binding } from "../hooks/useFields";

interface TextFieldProps extends Binding {
  placeholder?: string;
  suggestions?: readonly string[];
}

export function TextField({ label, value, onChange, placeholder, suggestions }: TextFieldProps): ReactElement {
  const listId = useId();
  return (
    <Field label={label} size="small">
      <span className="stack">
        <Input
          value={value}
          placeholder={placeholder}
          list={suggestions && listId}
          autoComplete="off"
          onChange={(_, data) => onChange(data.value)}
        />
        {suggestions && (
          <datalist id={listId}>
            {suggestions.map((suggestion) => (
              <option key={suggestion} value={suggestion} />
            ))}
          </datalist>
        )}
      </span>
    </Field>
  );
}

/** A plain option, or a value with its own text. */
export type Option = string | readonly [value: string, text: string];

interface ChoiceProps extends Binding {
  options?: readonly Option[];
  groups?: Record<string, readonly Option[]>;
}

function optionElement(option: Option): ReactElement {
  const [value, text] = typeof option === "string" ? [option, option] : option;
  return (
    <option key={value} value={value}>
      {text}
    </option>
  );
}

export function Choice({ label, value, onChange, options = [], groups = {} }: ChoiceProps): ReactElement {
  return (
    <Field label={label} size="small">
      <Select value={value} onChange={(_, data) => onChange(data.value)}>
        {options.map(optionElement)}
        {Object.entries(groups).map(
          ([group, members]) =>
            members.length > 0 && (
              <optgroup key={group} label={group}>
                {members.map(optionElement)}
              </optgroup>
            ),
        )}
      </Select>
    </Field>
  );
}

interface CheckListProps {
  legend: string;
  options: readonly Option[];
  checked: readonly string[];
  onChange: (checked: string[]) => void;
}

export function CheckList({ legend, options, checked, onChange }: CheckListProps): ReactElement {
  return (
    <fieldset>
      <legend className="hint">{legend}</legend>
      <div className="scroll">
        {options.map((option) => {
          const [value, text] = typeof option === "string" ? [option, option] : option;
          const others = checked.filter((other) => other !== value);
          return (
            <div key={value}>
              <Checkbox
                label={text}
                checked={checked.includes(value)}
                onChange={(_, data) => onChange(data.checked ? [...others, value] : others)}
              />
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}

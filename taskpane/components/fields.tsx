import { Button, Checkbox, Field, Input, Select } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useId } from "react";
import type { Binding } from "../hooks/useFields";

/** Enter in any of its boxes presses its first primary Action. Forms cannot be nested. */
export function Form({ card, children }: { card?: boolean; children: ReactNode }): ReactElement {
  return (
    <form className={card ? "card stack" : "stack"} noValidate onSubmit={(event) => event.preventDefault()}>
      {children}
    </form>
  );
}

interface TextFieldProps extends Binding {
  placeholder?: string;
  suggestions?: readonly string[];
  /** Shows the box alone, as in a table. A screen reader still gets the label. */
  bare?: boolean;
}

export function TextField({ label, value, onChange, placeholder, suggestions, bare }: TextFieldProps): ReactElement {
  const listId = useId();
  return (
    <Field label={bare ? undefined : label} size="small">
      <span className="stack">
        <Input
          aria-label={bare ? label : undefined}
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

const valueAndText = (option: Option): readonly [string, string] =>
  typeof option === "string" ? [option, option] : option;

interface ChoiceProps extends Binding {
  options?: readonly Option[];
  groups?: Record<string, readonly Option[]>;
  bare?: boolean;
}

function optionElement(option: Option): ReactElement {
  const [value, text] = valueAndText(option);
  return (
    <option key={value} value={value}>
      {text}
    </option>
  );
}

export function Choice({ label, value, onChange, options = [], groups = {}, bare }: ChoiceProps): ReactElement {
  return (
    <Field label={bare ? undefined : label} size="small">
      <Select aria-label={bare ? label : undefined} value={value} onChange={(_, data) => onChange(data.value)}>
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

interface SegmentsProps<Name extends string> {
  label: string;
  options: readonly Name[];
  value: Name;
  onChange: (value: Name) => void;
}

/** A choice among a few, all in view and each one click away. */
export function Segments<Name extends string>({ label, options, value, onChange }: SegmentsProps<Name>): ReactElement {
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map((name) => (
        <Button
          key={name}
          size="small"
          appearance="transparent"
          aria-pressed={name === value}
          onClick={() => onChange(name)}
        >
          {name}
        </Button>
      ))}
    </div>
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
          const [value, text] = valueAndText(option);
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

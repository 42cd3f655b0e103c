import { useState } from "react";
import { isEmpty } from "../../src/input/cells";
import type { Binding } from "./useFields";
import type { Task } from "./useTask";

export interface DiceBoxes {
  /** For a TextField. Any label will do, so there can be a box for each character. */
  bind: (label: string) => Binding & { placeholder: string };
  /** Undefined for an empty box, which is rolled for the user. */
  text: (label: string) => string | undefined;
}

/** Boxes for dice rolled by hand. They empty when the task succeeds, so that no roll is used twice. */
export function useDice({ successes }: Task): DiceBoxes {
  const [state, setState] = useState({ successes, typed: new Map<string, string>() });
  const typed = state.successes === successes ? state.typed : undefined;
  const text = (label: string): string | undefined => (isEmpty(typed?.get(label)) ? undefined : typed?.get(label));
  return {
    bind: (label) => ({
      label,
      value: typed?.get(label) ?? "",
      placeholder: "auto",
      onChange: (value) => setState({ successes, typed: new Map(typed).set(label, value) }),
    }),
    text,
  };
}

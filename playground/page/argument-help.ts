import type { FUniver } from "@univerjs/core/facade";
import { CELL_FUNCTIONS } from "../../functions/catalogue";
import { signatureOf } from "../../functions/definition";
import { findByName } from "../../src/input/names";

// Text, a quoted sheet name or an array constant, closed or not; a bracket with the name before it; a comma.
const TOKENS = /"[^"]*"?|'[^']*'?|\{[^}]*\}?|([\w.]*)\(|[),]/g;

/** The signature of the innermost open call of ours, and what its next argument is; "" outside any. */
export function argumentHelp(typed: string): string {
  if (!typed.startsWith("=")) return "";
  const open: { name: string; argument: number }[] = [];
  for (const [token, name] of typed.matchAll(TOKENS)) {
    const innermost = open.at(-1);
    if (name !== undefined) open.push({ name, argument: 0 });
    else if (token === ")") open.pop();
    else if (token === "," && innermost) innermost.argument++;
  }
  for (const { name, argument } of open.reverse()) {
    const called = findByName(CELL_FUNCTIONS, name);
    if (!called) continue;
    const parameter = called.parameters[argument];
    return `${signatureOf(called)} · ${parameter ? `${parameter.name}: ${parameter.description}` : "It takes no more arguments."}`;
  }
  return "";
}

/** Univer's own tip names the arguments. This says what the one being typed means. */
export function onArgumentHelp(api: FUniver, show: (help: string) => void): void {
  api.addEvent(api.Event.SheetEditChanging, ({ value }) => show(argumentHelp(value.toPlainText())));
  api.addEvent(api.Event.SheetEditEnded, () => show(""));
}

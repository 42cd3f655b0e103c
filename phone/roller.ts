import type { Evaluated } from "../src/character/evaluate/evaluate";
import type { RollRequest } from "../src/character/play/roll-types";
import { workRoll } from "../src/character/play/rolls";
import { throwFor, thrownText } from "../src/character/play/throwing";
import { readNumber } from "../src/input/cells";
import { attempt, InputError } from "../src/input/errors";
import { MODIFIER } from "../src/input/limits";
import { plain } from "../src/input/wording";
import { freshDie } from "../src/rules/core/dice";
import { element } from "./dom";

/** The verdict, and the line that the pane would log. */
function roll(evaluated: Evaluated, request: RollRequest, modifier: string): [string, string] {
  const modifiers = (request.modifiers ?? 0) + readNumber(modifier, "The modifier", MODIFIER);
  const worked = workRoll(evaluated, { ...request, modifiers });
  const thrown = throwFor(worked, {}, freshDie(), evaluated.rules);
  return [`${thrown.succeeded ? "Success" : "Failure"}, SL ${thrown.level}`, worked.title + thrownText(worked, thrown)];
}

/** Makes each chance a button that rolls it. Gives the function to call whenever the character's condition changes. */
export function addRoller(main: HTMLElement): (evaluated: Evaluated) => void {
  const result = element("output", {}, "Tap a chance to roll it.");
  const modifier = element("input", { placeholder: "0", autocomplete: "off" });
  main.append(element("footer", {}, result, element("label", {}, "Modifier", modifier)));

  return (evaluated) => {
    for (const button of main.querySelectorAll<HTMLElement>("[data-roll]")) {
      const request = JSON.parse(button.dataset.roll ?? "") as RollRequest;
      const worked = attempt(() => workRoll(evaluated, request));
      if (!(worked instanceof InputError)) {
        button.querySelector(".now")?.replaceChildren(plain(worked.chance.value));
        button.ariaLabel = `Roll ${worked.title} at ${plain(worked.chance.value)}`;
      }
      button.onclick = (): void => {
        const rolled = attempt(() => roll(evaluated, request, modifier.value));
        if (rolled instanceof InputError) return result.replaceChildren(rolled.message);
        result.replaceChildren(element("b", {}, rolled[0]), rolled[1]);
        // A modifier applies to one roll, and could easily be left in by mistake.
        modifier.value = "";
      };
    }
  };
}

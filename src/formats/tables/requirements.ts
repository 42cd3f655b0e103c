import type { Requirement } from "../../character/model/character";
import { requirementLabel } from "../../character/packages/requirements";
import { readNumber, readText } from "../../input/cells";
import { REQUIRED_LEVEL } from "../../input/limits";

/** Such as: Sorcery Aptitude 3; Mage Born 2. */
export const requirementsText = (requirements: readonly Requirement[]): string =>
  requirements.map(requirementLabel).join("; ");

/** A comma or "and" after a level also separates two requirements. One with no level needs level 1. */
export function readRequirements(cell: unknown): Requirement[] {
  return readText(cell, "Requires", 5000)
    .replace(/(\d[+)]*)(?:,| and) /g, "$1;")
    .split(";")
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => {
      const [, name = part, level = 1] = /^(.+?):? \(?(-?\d[\d.,]*)\+?\)?$/.exec(part) ?? [];
      return { name, level: readNumber(level, `The level of "${name}" under Requires`, REQUIRED_LEVEL) };
    });
}

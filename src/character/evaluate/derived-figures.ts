import { plain } from "../../input/wording";
import { jumpFeet } from "../../rules/action/movement";
import { added, settledAt, type Term, type Working } from "../../rules/core/working";
import type { FIGURE_GROUPS } from "../model/figure-names";
import { absorptionOf, armourOf, isCarried, loadCarried, withListedFigures } from "./equipment";
import type { Evaluated } from "./evaluate";

export interface DerivedFigure {
  /** What formulas ask for. It never changes. */
  key: string;
  name: string;
  otherNames?: readonly string[];
  /** The block of the character sheet that shows it. */
  group: keyof typeof FIGURE_GROUPS | "Load and armour";
  work: (evaluated: Evaluated) => Working;
  /** A few words beside the number. */
  remark?: (evaluated: Evaluated) => string;
}

const FIGURES = [
  {
    key: "Load",
    name: "Pounds carried",
    group: "Load and armour",
    work: (evaluated) => loadCarried(evaluated).working,
    remark(evaluated) {
      const { level } = loadCarried(evaluated);
      return `of ${plain(evaluated.figures.value("ENC"))}${level > 0 ? `; level ${level}` : ""}`;
    },
  },
  {
    key: "Load level",
    name: "Encumbrance level",
    group: "Load and armour",
    work(evaluated) {
      const { pounds, level } = loadCarried(evaluated);
      return added([[`${plain(pounds)} lb against an ENC of ${plain(evaluated.figures.value("ENC"))}`, level]]);
    },
  },
  {
    key: "Armour",
    name: "Armour absorption",
    otherNames: ["Armor"],
    group: "Load and armour",
    work({ character, rules }) {
      const worn = (character.equipment ?? [])
        .filter(isCarried)
        .map((item): Term => [item.name, withListedFigures(item, rules).absorption ?? 0]);
      return settledAt(added(worn), "Not worn", armourOf(character, rules));
    },
  },
  {
    key: "Jump",
    name: "Standing jump (feet)",
    group: "Load and armour",
    work(evaluated) {
      const mvm = evaluated.figures.value("MVM");
      const { level } = loadCarried(evaluated);
      const stride = added([
        ["MVM", mvm],
        ["Encumbrance level", -level],
      ]);
      return settledAt(stride, "In whole feet, never below 0", jumpFeet(mvm, level, 0, 0));
    },
  },
  {
    key: "Absorbed",
    name: "Absorbed from each blow",
    group: "Load and armour",
    work: (evaluated) =>
      settledAt(
        added([["Armour", armourOf(evaluated.character, evaluated.rules)]]),
        "PAB",
        absorptionOf(evaluated, false),
      ),
  },
] as const satisfies readonly DerivedFigure[];

/**
 * Figures that follow from a finished character. To add one, append it above: BT.GET, BT.SHEET, every new sheet
 * and the pane's explanations then have it. BT.STAT does not, since its ranges lack the gear.
 */
export const DERIVED_FIGURES: readonly DerivedFigure[] = FIGURES;
export type DerivedKey = (typeof FIGURES)[number]["key"];

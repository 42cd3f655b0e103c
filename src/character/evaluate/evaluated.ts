import { InputError } from "../../input/errors";
import { extended, type Working } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import type { Character } from "../model/character";
import { type FigureKey, figureKey } from "../model/figure-names";
import type { Trait } from "../model/traits";
import type { KnownSkills } from "./known-skills";

/** A character and all that follows from it under one set of house rules. */
export interface Evaluated {
  character: Character;
  rules: HouseRules;
  skills: KnownSkills;
  traits: readonly Trait[];
  figures: Figures;
}

/** Holds each figure as it is worked out, so that later formulas see it with its adjustment. */
export class Figures {
  /** For names that users type. Code asks through `value` and `working`, which check the key. */
  readonly workings = new Map<string, Working>();
  private readonly adjustments = new Map<string, number>();

  constructor(adjustments: Record<string, number> = {}) {
    for (const [name, amount] of Object.entries(adjustments)) {
      const key = figureKey(name);
      this.adjustments.set(key, this.adjustmentTo(key) + amount);
    }
  }

  adjustmentTo(key: string): number {
    return this.adjustments.get(key) ?? 0;
  }

  set(key: FigureKey, working: Working): void {
    const adjustment = this.adjustmentTo(key);
    this.workings.set(key, adjustment ? extended(working, [["Adjustment", adjustment]]) : working);
  }

  /** Only the skill pool's two figures can be missing. */
  working(key: FigureKey): Working {
    const working = this.workings.get(key);
    if (!working) throw new InputError(`${key} needs a Campaign among the stats.`);
    return working;
  }

  value(key: FigureKey): number {
    return this.working(key).value;
  }
}

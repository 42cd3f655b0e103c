import { InputError } from "../../input/errors";
import { counted, plain } from "../../input/wording";
import { kataActivationModifier } from "../../rules/action/kata";
import { jumpFeet } from "../../rules/action/movement";
import { SPEED_PENALTIES } from "../../rules/action/speed";
import { liftSave } from "../../rules/building/load";
import { APPLICABLE_SKILLS } from "../../rules/building/secondary-stats";
import { extended, settledAt } from "../../rules/core/working";
import { stayingAwake, wakingCounts } from "../../rules/health/sleep";
import { skillKey } from "../../rules/house/skill-key";
import { supportBonus } from "../../rules/rolling/chance";
import { isSurprised } from "../../rules/rolling/perception";
import { isSupport } from "../advice/best-arrangement";
import { loadCarried } from "../evaluate/equipment";
import type { Evaluated } from "../evaluate/evaluate";
import { effectOf, findSkill, needsActivating } from "../evaluate/skill-use";
import { basicRoll, figureHelpers, strainAsIf } from "./basic-rolls";
import type { Amount, RollRequest, WorkedRoll } from "./roll-types";

/** One of the book's occasional rolls: a skill, save or perception that is put to a particular use. */
export interface EverydayRoll {
  asks: readonly (Amount | "failedBefore")[];
  /** The skills that the request's `helper` may name. */
  helpers: (evaluated: Evaluated) => string[];
  work: (evaluated: Evaluated, request: RollRequest) => WorkedRoll;
}

/** Those that must be activated come first. */
function supportsOf({ skills, rules }: Evaluated): string[] {
  const names = [...skills.values()].map(({ name }) => name);
  return [...new Set([...names.filter((name) => needsActivating(effectOf(name, rules))), ...names.filter(isSupport)])];
}

function activation(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  const { helper = supportsOf(evaluated)[0], sequences = 1 } = request;
  if (!helper) throw new InputError(`${evaluated.character.name} has no support skill to activate.`);
  const { name, rank } = findSkill(helper, evaluated);
  const roll = basicRoll(evaluated, { ...request, what: name });
  const isKata = effectOf(name, evaluated.rules) === "kata";
  return {
    ...roll,
    title: `Activating ${name}`,
    chance: extended(roll.chance, [["Sequences", isKata ? kataActivationModifier(sequences) : 0]]),
    meaning: (level) =>
      level >= 1 ? `It is active: name it under Supports for +${supportBonus(rank)}.` : "It is not active.",
  };
}

const HALF_WOUNDED = 2;

function stayAwake(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  const { hoursAwake = 0, hoursShort = 0 } = request;
  const { exhaustion, saves } = stayingAwake(hoursAwake, hoursShort);
  const strain = strainAsIf(evaluated, HALF_WOUNDED);
  const roll = basicRoll(evaluated, { ...request, what: "SYS save", strain });
  const cost = `That long awake costs ${exhaustion} EXT and ${exhaustion} MEXT in all`;
  return {
    ...roll,
    title: `Staying awake for ${counted(hoursAwake, "hour")}`,
    meaning: (level) => `${roll.meaning?.(level)} ${cost}, and ${counted(saves, "such save")}.`,
    withoutRoll: saves === 0 ? `No save is due yet. ${cost}.` : undefined,
  };
}

function wakeUp(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  function meaning(level: number): string {
    const { least, most } = wakingCounts(level >= 1 ? 1 : 0);
    return `${level >= 1 ? "Only dazed" : "Stunned and then dazed"}, for ${least} to ${most} counts. Each save made skips a stage.`;
  }
  return { ...basicRoll(evaluated, { ...request, what: "WILL save" }), title: "WILL save to wake", meaning };
}

function lift(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  const { pounds = 0 } = request;
  const tla = evaluated.figures.value("TLA");
  const roll = basicRoll(evaluated, { ...request, what: "STR save" }, undefined, (fresh) =>
    settledAt(
      fresh,
      `Halved for each ${plain(tla / 2)} lb over TLA`,
      liftSave(tla, pounds, fresh.value) ?? fresh.value,
    ),
  );
  return {
    ...roll,
    title: `Lifting ${plain(pounds)} lb`,
    role: "active",
    meaning: (level) => (level >= 1 ? "It is lifted." : "It is not lifted."),
    withoutRoll: pounds <= tla ? `No save is needed up to ${plain(tla)} lb (TLA).` : undefined,
  };
}

/** The jump itself takes no roll. Activating the Movement skill does, and lets a long run-up count for more. */
function runningJump(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  const { runUp = 0 } = request;
  const { figures, skills } = evaluated;
  const movement = skills.get(skillKey(APPLICABLE_SKILLS.MVM));
  const feet = (rank: number = 0): number => jumpFeet(figures.value("MVM"), loadCarried(evaluated).level, runUp, rank);
  const best = feet(movement?.rank);
  return {
    ...basicRoll(evaluated, { ...request, what: movement?.name ?? "AGL save" }),
    title: `${best > feet() ? "Movement, for a" : "A"} jump after ${counted(runUp, "yard")}`,
    meaning: (level) => `The jump is ${level >= 1 ? best : feet()} feet.`,
    withoutRoll: best > feet() ? undefined : `The jump is ${feet()} feet, with no roll.`,
  };
}

function surprise(evaluated: Evaluated, request: RollRequest): WorkedRoll {
  function meaning(level: number): string {
    if (isSurprised(level, request.failedBefore ?? false))
      return `Surprised: ${SPEED_PENALTIES.surprised} off SPD at the next reaction.`;
    return level >= 1 ? "Not surprised." : "Not surprised, but a second failure would be.";
  }
  const roll = basicRoll(evaluated, { ...request, what: "PER passive" });
  return { ...roll, title: `Surprise (${roll.title})`, mishap: undefined, meaning };
}

const helpersOf =
  (what: string) =>
  (evaluated: Evaluated): string[] =>
    figureHelpers(evaluated, what);

/** The book gives Lifting as the skill for this, though the skill list marks others for the STR save. */
const liftingHelpers = (evaluated: Evaluated): string[] => [
  ...figureHelpers(evaluated, "STR save"),
  ...(evaluated.skills.has(skillKey("Lifting")) ? ["Lifting"] : []),
];

export const ACTIVATE_SUPPORT = "Activate a support";

export const EVERYDAY_ROLLS: ReadonlyMap<string, EverydayRoll> = new Map<string, EverydayRoll>([
  [ACTIVATE_SUPPORT, { asks: ["sequences"], helpers: supportsOf, work: activation }],
  ["Avoid surprise", { asks: ["failedBefore"], helpers: helpersOf("PER passive"), work: surprise }],
  ["Lift a weight", { asks: ["pounds"], helpers: liftingHelpers, work: lift }],
  ["Make a running jump", { asks: ["runUp"], helpers: () => [], work: runningJump }],
  ["Stay awake", { asks: ["hoursAwake", "hoursShort"], helpers: helpersOf("SYS save"), work: stayAwake }],
  ["Wake up", { asks: [], helpers: helpersOf("WILL save"), work: wakeUp }],
]);

import { COUNT, WSD } from "../../src/input/limits";
import {
  accelerationRows,
  activeMovementCounts,
  countsPerEndurance,
  countsToReach,
  gaitSpeed,
  GAITS,
  jumpFeet,
  movingShotModifier,
  turnDegrees,
} from "../../src/rules/action/movement";
import { BOOK_FACTOR_CODES } from "../../src/rules/building/stats";
import { exact } from "../../src/rules/core/rounding";
import {
  AWARENESS_COUNTS,
  distracted,
  focusDuration,
  isSurprised,
  PERCEPTION_MODES,
  perceptionChance,
  perceptionStatFor,
  readingOfBlow,
  SPECIFIC_PERCEPTION_COUNTS,
  timingModifier,
  withCombatPerception,
  withSkillAsPrimary,
} from "../../src/rules/rolling/perception";
import { define } from "../definition";
import { amount, flag, number, optional, orZero, rank, rules, sl, stat, word } from "../parameters";

const mvm = number("mvm", "Movement (MVM), in feet a count.");
const activeRank = orZero(rank("activeRank", "Rank of the Movement skill, while it is activated."));

export const SENSE_FUNCTIONS = [
  define({
    name: "PERCEPTION",
    description: "Chance of a passive, aware, specific or sleeping perception roll.",
    keywords: "notice spot awareness asleep",
    parameters: [
      number("base", "PER, MPR or MAP."),
      rank("rank", "Rank of a specific perception skill; 0 if the skill is already in the stat."),
      word("mode", "passive, aware, specific, light sleep or heavy sleep.", PERCEPTION_MODES),
      flag("distracted", "TRUE while holding a pre-set or focused on something else, which halves it."),
      optional(number("skillChance", "The perception skill's own chance, used instead when it is higher."), undefined),
    ],
    example: { with: '54, 3, "specific"', gives: 126, meaning: "Twice 63" },
    run(base, skill, mode, isDistracted, skillChance) {
      const fromStat = perceptionChance(["Base", base], skill, mode);
      const chance = (skillChance === undefined ? fromStat : withSkillAsPrimary(fromStat, ["Skill", skillChance], mode))
        .value;
      return isDistracted ? distracted(chance) : chance;
    },
  }),
  define({
    name: "FOCUS",
    description: "How long a specific perception takes and lasts, and which stat it is based on.",
    keywords: "duration activate",
    parameters: [
      stat("DRV"),
      rank("rank", "Rank of the perception skill."),
      optional(word("factor", "The skill's level factor, such as PCF.", BOOK_FACTOR_CODES), "PCF"),
    ],
    spills: true,
    example: { with: "14, 3", gives: ["Lasts", 17], meaning: "DRV and the rank, in counts" },
    run: (drv, skill, factor) => [
      ["Lasts", focusDuration(drv, skill)],
      ["Counts to focus", SPECIFIC_PERCEPTION_COUNTS],
      ["Counts to be aware", AWARENESS_COUNTS],
      ["Based on", perceptionStatFor(factor)],
    ],
  }),
  define({
    name: "NOTICE",
    description: "Modifier to perceiving an action, by how far it has gone.",
    keywords: "perception timing",
    parameters: [
      number("count", "The count of the action on which the roll ends; 0 is the count before it starts.", COUNT),
      flag("passive", "TRUE for a passive roll, which is judged a count earlier."),
    ],
    example: { with: "3", gives: 25, meaning: "The third count of the action" },
    run: (count, passive) => timingModifier(count, passive),
  }),
  define({
    name: "READBLOW",
    description: "What a perception roll tells of a coming blow: the level known, and the error in its timing.",
    keywords: "combat perception location efficacy",
    parameters: [
      sl,
      number("wsd", "The counts that the blow takes.", WSD),
      optional(
        number("kinds", "How many of location, timing and efficacy to learn; 1 if left out.", {
          min: 1,
          max: 3,
          whole: true,
        }),
        1,
      ),
      flag("combatPerception", "TRUE when using Combat Perception, which adds a level."),
      rules,
    ],
    spills: true,
    example: { with: "1, 10", gives: ["Timing within (counts)", 3], meaning: "30% of a ten-count action" },
    run(rolled, wsd, kinds, skilled, house) {
      const { level, timingError } = readingOfBlow(skilled ? withCombatPerception(rolled) : rolled, kinds, wsd, house);
      return [
        ["Level", level],
        ["Timing within (counts)", timingError ?? "unknown"],
      ];
    },
  }),
  define({
    name: "SURPRISED",
    description: "TRUE when a perception roll leaves the character surprised.",
    keywords: "ambush",
    parameters: [sl, flag("failedBefore", "TRUE if the previous roll against the same action failed too.")],
    example: { with: "0, TRUE", gives: true, meaning: "Two failures in a row" },
    run: (level, failedBefore) => isSurprised(level, failedBefore),
  }),
  define({
    name: "MOVE",
    description: "Speed, turning, acceleration and END at a walk, jog, run or dash.",
    keywords: "gait feet turn",
    parameters: [mvm, word("gait", "walk, jog, run or dash.", GAITS), activeRank, rules],
    spills: true,
    example: { with: '5, "run"', gives: ["Feet a count", 3], meaning: "Three times a walk" },
    run(movement, gait, active, house) {
      const speed = gaitSpeed(movement, gait, active).value;
      return [
        ["Feet a count", speed],
        ["Degrees a count", turnDegrees(gait)],
        ["Counts to reach it", countsToReach(speed, house)],
        ["Counts for 1 END", countsPerEndurance(gait, house)],
        ["Counts that the skill lasts", activeMovementCounts(active)],
      ];
    },
  }),
  define({
    name: "ACCELERATE",
    description: "What an acceleration roll or AGL save gains, as speed or as turning.",
    keywords: "sprint turn",
    parameters: [sl, optional(word("gait", "walk, jog, run or dash; run if left out.", GAITS), "run"), rules],
    spills: true,
    example: { with: "2", gives: ["Rows", 2], meaning: "A success by half" },
    run(level, gait, house) {
      const rows = accelerationRows(level);
      return [
        ["Rows", rows],
        ["Feet a count", exact(rows * house.accelerationStep)],
        ["or extra degrees", Math.max(0, rows) * turnDegrees(gait)],
        ["Save or fall", rows < 0],
      ];
    },
  }),
  define({
    name: "JUMP",
    description: "Length of a standing or running jump, in feet.",
    keywords: "leap",
    parameters: [
      mvm,
      orZero(number("encLevel", "Encumbrance level; see BT.LOAD.", { ...COUNT, max: 1e7 })),
      orZero(amount("runUp", "Yards of run-up.")),
      activeRank,
    ],
    example: { with: "5.4, 1, 3", gives: 7, meaning: "4 standing, and 3 for the run-up" },
    run: (movement, level, runUp, active) => jumpFeet(movement, level, runUp, active),
  }),
  define({
    name: "MOVINGSHOT",
    description: "Modifier to hit for a moving shooter, a moving target or an unstable platform.",
    keywords: "missile velocity targeting",
    parameters: [
      flag("shooterMoving", "TRUE if the shooter is moving."),
      orZero(amount("targetSpeed", "The target's feet a count; over 1 counts as moving.")),
      orZero(amount("speedDifference", "Difference between the two velocities, in feet a count.")),
      orZero(
        number("angle", "Degrees between the target's path and the line of fire; 0 is straight toward or away.", {
          min: 0,
          max: 90,
        }),
      ),
      flag("tracked", "TRUE after a successful active Targeting Perception."),
      flag("manoeuvring", "TRUE if the target is dodging, tumbling, swimming or the like."),
      flag("unstable", "TRUE on an unstable platform."),
      orZero(rank("shootWhileMove", "Rank of Shoot-While-Move.")),
    ],
    example: { with: "FALSE, 3, 3, 45", gives: -67, meaning: "-40, and -9 for each foot a count" },
    run: (shooterMoving, targetSpeed, speedDifference, angle, tracked, manoeuvring, unstable, shootWhileMoveRank) =>
      movingShotModifier({
        shooterMoving,
        targetSpeed,
        speedDifference,
        angle,
        tracked,
        manoeuvring,
        unstable,
        shootWhileMoveRank,
      }).value,
  }),
];

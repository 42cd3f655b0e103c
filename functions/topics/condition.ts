import { COUNT, HOURS, WEIGHT } from "../../src/input/limits";
import { liftSave, limbLoad, LIMBS, loadOf } from "../../src/rules/building/load";
import {
  COUNTS_PER_HOUR,
  enduranceCost,
  enduranceRegained,
  exhaustionFrom,
  recovered,
  recoveryFrom,
  REST_KINDS,
  usableEndurance,
} from "../../src/rules/health/endurance";
import {
  fatigueClockAfterSleep,
  hoursOfSleepNeeded,
  MEAL_SIZES,
  MEALS,
  MEALS_A_DAY,
  stayingAwake,
  wakingCounts,
} from "../../src/rules/health/sleep";
import {
  combatMedicinePoints,
  quartersLost,
  shockLevel,
  shockResult,
  woundQuarter,
  woundsAfterHealing,
} from "../../src/rules/health/wounds";
import { define } from "../definition";
import { amount, levels, needed, number, optional, orZero, rank, rules, stat, word } from "../parameters";

const wounds = number("wounds", "Damage taken.", COUNT);
const pool = number("pool", "HTK, or POW for mental damage.", { min: 1, max: 100_000 });
const tla = number("tla", "Total lift ability (TLA).", { ...WEIGHT, min: 1 });
const pounds = number("pounds", "The weight.", WEIGHT);

export const CONDITION_FUNCTIONS = [
  define({
    name: "SHOCK",
    description: "Result of a system shock save, after wounds and exertion. The results are house defaults.",
    keywords: "stunned dazed unconscious",
    parameters: [
      levels("sl", "Success level of the SYS save."),
      wounds,
      pool,
      optional(
        word("exertion", "For shock over time: heavy, light or resting.", ["light", "heavy", "resting"]),
        "light",
      ),
      rules,
    ],
    spills: true,
    example: { with: "1, 20, 40", gives: ["Result", "stunned"], meaning: "Half wounded takes SL 1 to -1" },
    run(rolled, lost, total, exertion, house) {
      const quarters = quartersLost(lost, total);
      const level = shockLevel(rolled, quarters, exertion);
      return [
        ["Quarters lost", quarters],
        ["SL", level],
        ["Result", shockResult(level, house)],
      ];
    },
  }),
  define({
    name: "HEAL",
    description: "Wounds left after healing points and Health saves.",
    keywords: "recover cure",
    parameters: [
      wounds,
      pool,
      orZero(amount("points", "Healing points; see BT.MEDICINE.")),
      orZero(number("saves", "Health saves made, each of which heals 1.", COUNT)),
      rules,
    ],
    spills: true,
    example: { with: "12, 40, 9", gives: ["Wounds left", 5], meaning: "Two wounds at 2 points each, then five at 1" },
    run(lost, total, points, saves, house) {
      const left = woundsAfterHealing(lost, total, points, saves, house);
      return [
        ["Wounds left", left],
        ["Health saves must be rolled", woundQuarter(left, total) > 1],
      ];
    },
  }),
  define({
    name: "MEDICINE",
    description: "Healing points from Combat Medicine.",
    keywords: "first aid",
    parameters: [
      number("dice", "The 2d6 roll.", { min: 2, max: 12, whole: true }),
      rank("rank", "Rank of Combat Medicine."),
    ],
    example: { with: "7, 4", gives: 15, meaning: "The dice and twice the rank" },
    run: (dice, skill) => combatMedicinePoints(dice, skill),
  }),
  define({
    name: "ENDCOST",
    description: "END cost of an action, after success levels, partial effort and the optional discount for rank.",
    keywords: "endurance fatigue",
    parameters: [
      amount("cost", "The full cost."),
      orZero(levels("levels", "Success levels spent on END.")),
      optional(number("effort", "Share of full effort, up to 1.", { min: 0, max: 1 }), 1),
      orZero(rank("rank", "Rank of the skill, for the optional rule.")),
      rules,
    ],
    example: { with: "6, 1, 0.5", gives: 2, meaning: "Two thirds for the level, and half for the effort" },
    run: (cost, spent, share, skill, house) => enduranceCost(cost, { levels: spent, share, rank: skill }, house),
  }),
  define({
    name: "FATIGUE",
    description: "The exhaustion and meta-exhaustion that come from spending END and MEN.",
    keywords: "EXT MEXT M-EXT tired",
    parameters: [
      amount("end", "END when fresh."),
      amount("endSpent", "All the END spent."),
      orZero(amount("men", "MEN when fresh.")),
      orZero(amount("menSpent", "All the MEN spent.")),
    ],
    spills: true,
    example: { with: "80, 125", gives: ["END now at most", 67], meaning: "12 EXT and 1 M-EXT come off the top" },
    run(end, endSpent, men, menSpent) {
      const ext = exhaustionFrom(endSpent);
      const mext = exhaustionFrom(menSpent);
      const meta = exhaustionFrom(ext + mext);
      return [
        ["EXT", ext],
        ["MEXT", mext],
        ["M-EXT", meta],
        ["END now at most", usableEndurance(end, ext, meta)],
        ["MEN now at most", usableEndurance(men, mext, meta)],
      ];
    },
  }),
  define({
    name: "RECOVER",
    description: "END, EXT and M-EXT regained over time. MEN and MEXT return alike.",
    keywords: "rest sleep meditation night",
    parameters: [
      word("activity", "sleep (an ordinary night), rest, meditation, light, medium or deep sleep, or active.", [
        ...REST_KINDS,
        "active",
      ]),
      number("hours", "Hours spent; a count is 1/18000.", HOURS),
      optional(amount("end", "END, for the optional rule of recovery in percent."), 100),
      rules,
    ],
    spills: true,
    example: { with: '"sleep", 8', gives: ["EXT", 54], meaning: "2, 4, and six hours at 8" },
    run(activity, hours, end, house) {
      const { exhaustion, metaExhaustion } =
        activity === "active" ? { exhaustion: 0, metaExhaustion: 0 } : recoveryFrom(activity, hours);
      const tallies = {
        END: enduranceRegained(hours * COUNTS_PER_HOUR, activity !== "active"),
        EXT: exhaustion,
        "M-EXT": metaExhaustion,
      };
      return Object.entries(tallies).map(([name, points]) => [name, recovered(points, end, house)]);
    },
  }),
  define({
    name: "MEAL",
    description: "The exhaustion that a meal restores, and the stupor that follows it.",
    keywords: "food eat",
    parameters: [word("size", "light, normal or heavy.", MEAL_SIZES)],
    spills: true,
    example: { with: '"heavy"', gives: ["Minutes stunned", 15], meaning: "A feast has its price" },
    run: (size) => [
      ["EXT", MEALS[size].exhaustion],
      ["Minutes stunned", MEALS[size].stunnedMinutes],
      ["Minutes dazed", MEALS[size].dazedMinutes],
      ["% exhausted after a WILL save", MEALS[size].exhaustedIfShaken],
      ["Meals a day, an hour apart", MEALS_A_DAY],
    ],
  }),
  define({
    name: "SLEEP",
    description: "Whole hours of sleep needed each night.",
    keywords: "rest",
    parameters: [stat("CON"), stat("DSC")],
    example: { with: "13, 13", gives: 6, meaning: "8 less 1.5, in whole hours" },
    run: (con, dsc) => hoursOfSleepNeeded(con, dsc),
  }),
  define({
    name: "AWAKE",
    description: "Exhaustion and SYS saves from staying awake, and the fatigue clock after sleeping.",
    keywords: "tired insomnia nap",
    parameters: [
      number("hours", "Hours awake.", HOURS),
      orZero(number("hoursShort", "Hours by which the last sleep fell short.", HOURS)),
      orZero(number("slept", "Hours then slept.", HOURS)),
      optional(number("needed", "Hours of sleep needed; 8 if left out.", HOURS), 8),
    ],
    spills: true,
    example: { with: "20", gives: ["EXT and MEXT", 10], meaning: "Six hours at 1 and two at 2" },
    run(hours, short, slept, needed) {
      const { tiredAfter, exhaustion, saves } = stayingAwake(hours, short);
      return [
        ["Tired after (hours)", tiredAfter],
        ["EXT and MEXT", exhaustion],
        ["SYS saves, as half wounded", saves],
        ["Clock after sleeping", fatigueClockAfterSleep(hours, slept, needed)],
      ];
    },
  }),
  define({
    name: "WAKE",
    description: "Counts that it takes to wake, through stunned and dazed.",
    keywords: "woken sleep",
    parameters: [orZero(number("saves", "WILL saves made, each of which skips a stage.", COUNT))],
    spills: true,
    example: { with: "1", gives: ["At most", 20], meaning: "One stage is left" },
    run: (saves) => [
      ["At least", wakingCounts(saves).least],
      ["At most", wakingCounts(saves).most],
    ],
  }),
  define({
    name: "LOAD",
    description: "A carried weight against ENC. The levels past ENC are a house default.",
    keywords: "encumbrance packing",
    parameters: [
      number("carried", "All the pounds carried.", WEIGHT),
      needed(number("enc", "Encumbrance (ENC).")),
      orZero(number("packed", "The part stowed with the Packing skill, which counts at half.", WEIGHT)),
      rules,
    ],
    spills: true,
    example: { with: "60, 40, 20", gives: ["Level", 1], meaning: "50 pounds count, against an ENC of 40" },
    run(carried, enc, packed, house) {
      const load = loadOf(carried, packed, enc, house);
      return [
        ["Load", load.pounds],
        ["Level", load.level],
        ["State", load.state],
      ];
    },
  }),
  define({
    name: "LIFT",
    description: 'The STR save to lift a weight, or "no save" up to TLA.',
    keywords: "heavy strength",
    parameters: [tla, pounds, number("save", "The STR save.")],
    example: { with: "100, 160, 60", gives: 30, meaning: "Halved once, for being 50 pounds over" },
    run: (ability, weight, save) => liftSave(ability, weight, save) ?? "no save",
  }),
  define({
    name: "LIMBLOAD",
    description: "Penalties for weight worn on the arms, legs or head.",
    keywords: "armour helmet",
    parameters: [tla, pounds, word("limb", "arms, legs or head.", LIMBS)],
    spills: true,
    example: { with: '120, 13, "arms"', gives: ["Modifier", -6], meaning: "Three pounds over a limit of 10" },
    run(ability, weight, limb) {
      const { limit, modifier, endMultiplier } = limbLoad(ability, weight, limb);
      return [
        ["Limit", limit],
        ["Modifier", modifier],
        ["END multiplier", endMultiplier],
      ];
    },
  }),
];

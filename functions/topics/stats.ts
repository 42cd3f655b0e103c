import { isBlank, readNumber, readText } from "../../src/input/cells";
import { InputError } from "../../src/input/errors";
import { MODIFIER, RANK, STAT, WEIGHT } from "../../src/input/limits";
import { readHeight, readPounds } from "../../src/input/measures";
import { baseWeight, ERAS, heightRange, SEXES } from "../../src/rules/building/body";
import { levelFactor, META_FACTORS, metaFactor } from "../../src/rules/building/factors";
import * as secondary from "../../src/rules/building/secondary-stats";
import { findFactor } from "../../src/rules/building/stats";
import { roundDown } from "../../src/rules/core/rounding";
import { define } from "../definition";
import {
  factor,
  grid,
  needed,
  number,
  numbers,
  optional,
  orZero,
  rank,
  rules,
  stat,
  tertiaries,
  word,
} from "../parameters";

const wgtDiff = orZero(number("wgtDiff", "Pounds over or under the base weight (WGT_DIFF)."));
const hgt = { name: "hgt", description: "Height in inches.", read: (cell: unknown): number => readHeight(cell, "hgt") };
const wgt = needed({
  name: "wgt",
  description: "Weight in pounds.",
  read: (cell) => roundDown(readPounds(cell, "wgt", WEIGHT)),
});
const sex = optional(word("sex", "male, female or other.", SEXES), undefined);
const skill = (name: string): ReturnType<typeof orZero> => orZero(rank("skill", `Rank of ${name}.`));
const perception = (name: string): ReturnType<typeof orZero> => orZero(rank("perception", `Rank of ${name}.`));

export const STAT_FUNCTIONS = [
  define({
    name: "LVF",
    description: "A level factor, from its stat and the ranks of the skills in it.",
    keywords: "PCF DXF MCF VHF AGF SCF KIF CTF SKF INF TCF DVF",
    parameters: [
      number("stat", "The factor's stat; 0 for none, as with DVF.", { ...STAT, min: 0 }),
      optional(numbers("ranks", "Ranks of the factor's skills.", RANK), []),
      rules,
    ],
    example: { with: "14, {6,4,3}", gives: 12.5, meaning: "8 from the stat, and 3, 1 and 0.5 from the skills" },
    run: (basis, ranks, house) =>
      levelFactor(
        basis ? ["Stat", basis] : undefined,
        ranks.map((value) => ["", value]),
        house,
      ).value,
  }),
  define({
    name: "META",
    description: "The total, physical or mental level factor, from the level factors.",
    keywords: "TLF PLF MLF",
    parameters: [
      word("meta", "TLF, PLF or MLF.", META_FACTORS),
      grid("factors", "Two columns: each factor's abbreviation and value. One left out counts as 0."),
      rules,
    ],
    example: { with: '"PLF", {"PCF",20;"KIF",10;"INF",30}', gives: 2.5, meaning: "A tenth of PCF and of half KIF" },
    run(meta, rows, house) {
      const values = new Map<string, number>();
      for (const [label, cell] of rows.filter(([first]) => !isBlank(first))) {
        const typed = readText(label, "A label in factors");
        const code = findFactor(typed, house.factors)?.code;
        if (!code)
          throw new InputError(`factors has "${typed}"; its first column must hold level factors, such as PCF.`);
        if (values.has(code)) throw new InputError(`factors has ${code} twice.`);
        values.set(code, readNumber(cell, code, MODIFIER));
      }
      if (values.size === 0)
        throw new InputError("factors is empty; it must hold level factors, such as PCF, and their values.");
      return metaFactor(meta, house.factors, (code) => values.get(code) ?? 0).value;
    },
  }),
  define({
    name: "THB",
    description: "To hit bonus, for actions of strength and coordination.",
    keywords: "attack weapon",
    parameters: [stat("DEX"), stat("STR")],
    example: { with: "14, 13", gives: 7, meaning: "Two thirds of 11, rounded down" },
    run: (DEX, STR) => secondary.toHitBonus({ DEX, STR }).value,
  }),
  define({
    name: "WDB",
    description: "Weapon damage bonus.",
    keywords: "strength thrown",
    parameters: [
      stat("STR"),
      optional(number("thrownWeight", "For a hand-thrown weapon, its weight in pounds.", WEIGHT), undefined),
    ],
    example: { with: "14", gives: 4, meaning: "STR less 10" },
    run(STR, thrown) {
      const bonus = secondary.weaponDamageBonus({ STR }).value;
      return thrown === undefined ? bonus : bonus * secondary.damageBonusShare("thrown", thrown);
    },
  }),
  define({
    name: "TLA",
    description: "Total lift ability: the pounds that can be lifted without a save.",
    keywords: "strength carry",
    parameters: [stat("STR")],
    example: { with: "14", gives: 130, meaning: "Ten pounds for each point of STR past the first" },
    run: (STR) => secondary.totalLiftAbility({ STR }).value,
  }),
  define({
    name: "XPM",
    description: "Experience modifier.",
    keywords: "learning",
    parameters: [stat("DSC"), stat("INT")],
    example: { with: "13, 12", gives: 2, meaning: "Half of 5, rounded down" },
    run: (DSC, INT) => secondary.experienceModifier({ DSC, INT }).value,
  }),
  define({
    name: "POW",
    description: "Power: the damage that the mind can take.",
    keywords: "soul mental hit points",
    parameters: [stat("AUR"), stat("INT"), stat("DRV")],
    example: { with: "10, 12, 14", gives: 23, meaning: "AUR and half of the other two" },
    run: (AUR, INT, DRV) => secondary.power({ AUR, INT, DRV }).value,
  }),
  define({
    name: "HTK",
    description: "Hits to kill: the damage that the body can take.",
    keywords: "hit points health",
    parameters: [stat("BLD"), stat("CON"), stat("DRV"), wgtDiff],
    example: { with: "11, 13, 14, 10", gives: 41, meaning: "Ten pounds over adds 2" },
    run: (BLD, CON, DRV, WGT_DIFF) => secondary.hitsToKill({ BLD, CON, DRV, WGT_DIFF }).value,
  }),
  define({
    name: "END",
    description: "Physical endurance.",
    keywords: "stamina fatigue",
    parameters: [
      stat("CON"),
      stat("DRV"),
      factor("KIF"),
      factor("PCF"),
      factor("AGF"),
      factor("SKF"),
      factor("MCF"),
      skill("Endurance"),
    ],
    example: { with: "12, 12, 4, 10, 6, 2, 4, 2", gives: 59, meaning: "47, and 6 for each rank of Endurance" },
    run: (CON, DRV, KIF, PCF, AGF, SKF, MCF, SKL) =>
      secondary.endurance({ CON, DRV, KIF, PCF, AGF, SKF, MCF, SKL }).value,
  }),
  define({
    name: "MEN",
    description: "Mental endurance.",
    keywords: "stamina mana spell",
    parameters: [
      stat("INT"),
      stat("DRV"),
      factor("SCF"),
      factor("KIF"),
      factor("VHF"),
      factor("INF"),
      factor("TCF"),
      factor("SKF"),
      factor("CTF"),
      skill("Mental Endurance"),
    ],
    example: { with: "12, 12, 5, 4, 0, 6, 4, 2, 4, 1", gives: 60, meaning: "54, and 6 for a rank of Mental Endurance" },
    run: (INT, DRV, SCF, KIF, VHF, INF, TCF, SKF, CTF, SKL) =>
      secondary.mentalEndurance({ INT, DRV, SCF, KIF, VHF, INF, TCF, SKF, CTF, SKL }).value,
  }),
  define({
    name: "ENC",
    description: "Encumbrance: the pounds that can be carried without penalty.",
    keywords: "load weight carry",
    parameters: [stat("STR"), stat("CON"), stat("BLD"), wgt, wgtDiff],
    example: { with: "12, 12, 10, 160, 10", gives: 34, meaning: "A third of 110, less 2 for being overweight" },
    run: (STR, CON, BLD, WGT, WGT_DIFF) => secondary.encumbrance({ STR, CON, BLD, WGT, WGT_DIFF }).value,
  }),
  define({
    name: "PSD",
    description: "Physical speed, without the level factor of the skill in use.",
    keywords: "PSPD reaction",
    parameters: [stat("DSC"), stat("AGL"), factor("PLF"), factor("TLF")],
    example: { with: "13, 15, 6, 10", gives: 6.5, meaning: "4 from the stats, 2 from PLF and 0.5 from TLF" },
    run: (DSC, AGL, PLF, TLF) => secondary.physicalSpeed({ DSC, AGL, PLF, TLF }).value,
  }),
  define({
    name: "MSD",
    description: "Mental speed, without the level factor of the skill in use.",
    keywords: "MSPD reaction",
    parameters: [stat("DSC"), stat("INT"), factor("MLF"), factor("TLF")],
    example: { with: "13, 12, 3, 10", gives: 4, meaning: "2.5 from the stats, 1 from MLF and 0.5 from TLF" },
    run: (DSC, INT, MLF, TLF) => secondary.mentalSpeed({ DSC, INT, MLF, TLF }).value,
  }),
  define({
    name: "DEF",
    description: "Defense, which comes off an attacker's chance.",
    keywords: "defence dodge",
    parameters: [
      stat("AGL"),
      stat("BLD"),
      factor("PCF"),
      factor("AGF"),
      wgtDiff,
      tertiaries,
      skill("Defense"),
      perception("Combat Perception"),
    ],
    example: {
      with: "15, 11, 16, 12, 0, 3, 4, 2",
      gives: 36,
      meaning: "15, with 3 for Dodge, 12 for Defense and 6 for perception",
    },
    run: (AGL, BLD, PCF, AGF, WGT_DIFF, ranks, SKL, seen) =>
      secondary.defense({ AGL, BLD, PCF, AGF, WGT_DIFF, tertiaries: ranks, SKL, perception: seen }).value,
  }),
  define({
    name: "MDF",
    description: "Magical defense, which comes off the chance of a mental strike.",
    keywords: "defence resist spell",
    parameters: [
      number("base", "The racial base; 0 or empty gives the human 20."),
      factor("SCF"),
      factor("KIF"),
      factor("DVF"),
      tertiaries,
      skill("Magical Defense"),
      perception("Magical Perception"),
    ],
    example: { with: "20, 26, 8, 0, 0, 2, 3", gives: 49, meaning: "SCF counts only past 20" },
    run: (base, SCF, KIF, DVF, ranks, SKL, seen) =>
      secondary.magicalDefense({
        base: base || secondary.HUMAN_MDF_BASE,
        SCF,
        KIF,
        DVF,
        tertiaries: ranks,
        SKL,
        perception: seen,
      }).value,
  }),
  define({
    name: "PER",
    description: "Physical perception.",
    keywords: "notice spot awareness",
    parameters: [
      stat("AUR"),
      stat("DSC"),
      factor("SKF"),
      factor("KIF"),
      factor("VHF"),
      factor("PLF"),
      skill("Awareness"),
    ],
    example: { with: "10, 13, 6, 8, 10, 5, 3", gives: 54, meaning: "45, and 9 for Awareness" },
    run: (AUR, DSC, SKF, KIF, VHF, PLF, SKL) =>
      secondary.physicalPerception({ AUR, DSC, SKF, KIF, VHF, PLF, SKL }).value,
  }),
  define({
    name: "MPR",
    description: "Mental perception.",
    keywords: "MPER notice pattern",
    parameters: [
      stat("AUR"),
      stat("DSC"),
      factor("INF"),
      factor("CTF"),
      factor("TCF"),
      factor("MLF"),
      skill("Read Pattern"),
    ],
    example: { with: "10, 13, 4, 6, 4, 2, 1", gives: 37, meaning: "34, and 3 for Read Pattern" },
    run: (AUR, DSC, INF, CTF, TCF, MLF, SKL) => secondary.mentalPerception({ AUR, DSC, INF, CTF, TCF, MLF, SKL }).value,
  }),
  define({
    name: "MAP",
    description: "Magic aptitude, the base of magical perceptions.",
    keywords: "intuition sorcery",
    parameters: [
      stat("AUR"),
      stat("DSC"),
      factor("SCF"),
      factor("CTF"),
      factor("DVF"),
      factor("MLF"),
      skill("Magical Perception or a sorcery"),
    ],
    example: { with: "18, 14, 20, 10, 0, 7, 3", gives: 46, meaning: "37, and 9 for the skill" },
    run: (AUR, DSC, SCF, CTF, DVF, MLF, SKL) => secondary.magicAptitude({ AUR, DSC, SCF, CTF, DVF, MLF, SKL }).value,
  }),
  define({
    name: "PAB",
    description: "Physical absorption, taken off each blow that the character sees coming.",
    keywords: "soak toughness",
    parameters: [stat("BLD"), stat("CON"), stat("STR"), stat("AGL"), factor("PCF"), factor("AGF")],
    example: { with: "11, 13, 14, 15, 16, 10", gives: 7, meaning: "2.8, 3.2 and 1" },
    run: (BLD, CON, STR, AGL, PCF, AGF) => secondary.physicalAbsorption({ BLD, CON, STR, AGL, PCF, AGF }).value,
  }),
  define({
    name: "MAB",
    description: "Magical absorption, taken off each mental strike that the character is aware of.",
    keywords: "soak spell",
    parameters: [
      stat("DRV"),
      stat("AUR"),
      stat("INT"),
      stat("DSC"),
      factor("KIF"),
      factor("SCF"),
      factor("DVF"),
      factor("MLF"),
    ],
    example: { with: "15, 18, 17, 15, 10, 20, 0, 8", gives: 11, meaning: "5, 1, 1 and 4" },
    run: (DRV, AUR, INT, DSC, KIF, SCF, DVF, MLF) =>
      secondary.magicalAbsorption({ DRV, AUR, INT, DSC, KIF, SCF, DVF, MLF }).value,
  }),
  define({
    name: "MVM",
    description: "Movement at a dash, in feet a count.",
    keywords: "run speed",
    parameters: [stat("AGL"), stat("STR"), stat("BLD"), hgt, wgt, factor("AGF"), skill("Movement")],
    example: {
      with: "15, 14, 11, 68, 175, 10, 2",
      gives: 5.2,
      meaning: "0.3 and 4.4, less 0.5, with 0.5 each for AGF and the skill",
    },
    run: (AGL, STR, BLD, HGT, WGT, AGF, SKL) => secondary.movement({ AGL, STR, BLD, HGT, WGT, AGF, SKL }).value,
  }),
  define({
    name: "OVBMOD",
    description: "Overbear modifier. As printed, it falls with height.",
    keywords: "grapple push wrestle",
    parameters: [wgt, hgt],
    example: { with: "180, 68", gives: 4, meaning: "6 for weight, less 2 for height" },
    run: (WGT, HGT) => secondary.overbearModifier({ WGT, HGT }).value,
  }),
  define({
    name: "BASEWGT",
    description: "Base weight in pounds, from height, build and strength.",
    keywords: "BASE_WGT body",
    parameters: [hgt, stat("BLD"), stat("STR"), sex, rules],
    example: { with: "67, 12, 12", gives: 165, meaning: "The table's 150, and a tenth more" },
    run: (height, bld, str, typedSex, house) => baseWeight(height, bld, str, typedSex, house).value,
  }),
  define({
    name: "HGT",
    description: "The standard human height in inches, and the range that a player may choose from.",
    keywords: "tall short",
    parameters: [word("era", "medieval or modern.", ERAS), sex],
    spills: true,
    example: { with: '"modern", "female"', gives: ["Standard", 66], meaning: "Four inches under the male 70" },
    run(era, typedSex) {
      const { standard, least, most } = heightRange(era, typedSex);
      return [
        ["Standard", standard],
        ["Least", least],
        ["Most", most],
      ];
    },
  }),
];

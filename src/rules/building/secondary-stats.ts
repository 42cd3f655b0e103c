import { sum, truncate } from "../core/rounding";
import { added, roundedDown, type Term, type Working } from "../core/working";
import type { WeaponUse } from "../house/tables";
import { supportBonus } from "../rolling/chance";
import { weightSteps } from "./body";

/** Each formula names its inputs as the book does. SKL is the rank of the applicable skill. */
type Inputs<Name extends string> = Readonly<Record<Name, number>>;

interface DefenceSkills {
  SKL: number;
  perception: number;
  tertiaries: readonly number[];
}

/** The skills that the formulas name. */
export const APPLICABLE_SKILLS = {
  END: "Endurance",
  MEN: "Mental Endurance",
  PER: "Awareness",
  MPR: "Read Pattern",
  MVM: "Movement",
  DEF: "Defense",
  MDF: "Magical Defense",
  combatPerception: "Combat Perception",
  magicalPerception: "Magical Perception",
};

export const HUMAN_MDF_BASE = 20;

const tripled = (skill: string, rank: number): Term => [`${skill} × 3`, supportBonus(rank)];

function defenceSkillTerms(skill: string, { SKL, perception, tertiaries }: DefenceSkills): Term[] {
  return [["Tertiaries", sum(tertiaries.map(truncate))], tripled(skill, SKL), tripled("Perception skill", perception)];
}

export function toHitBonus({ DEX, STR }: Inputs<"DEX" | "STR">): Working {
  return roundedDown([["(DEX × 2 + STR - 30) / 3 × 2", ((DEX * 2 + STR - 30) / 3) * 2]]);
}

export function weaponDamageBonus({ STR }: Inputs<"STR">): Working {
  return roundedDown([["STR - 10", STR - 10]]);
}

/** The part of WDB that a weapon gets. */
export function damageBonusShare(use: WeaponUse, pounds: number): number {
  if (use === "thrown") return pounds < 1 ? 0 : 1 / 2;
  return use === "melee" ? 1 : 0;
}

export function endurance(inputs: Inputs<"CON" | "DRV" | "KIF" | "PCF" | "AGF" | "SKF" | "MCF" | "SKL">): Working {
  const { CON, DRV, KIF, PCF, AGF, SKF, MCF, SKL } = inputs;
  return roundedDown([
    ["CON", CON],
    ["DRV", DRV],
    ["KIF × 2", KIF * 2],
    ["PCF", PCF],
    ["AGF / 2", AGF / 2],
    ["SKF / 2", SKF / 2],
    ["MCF / 4", MCF / 4],
    ["(CON + DRV) / 4 × Endurance", ((CON + DRV) / 4) * truncate(SKL)],
  ]);
}

export function mentalEndurance(
  inputs: Inputs<"INT" | "DRV" | "SCF" | "KIF" | "VHF" | "INF" | "TCF" | "SKF" | "CTF" | "SKL">,
): Working {
  const { INT, DRV, SCF, KIF, VHF, INF, TCF, SKF, CTF, SKL } = inputs;
  return roundedDown([
    ["INT", INT],
    ["DRV", DRV],
    ["SCF × 2", SCF * 2],
    ["KIF × 2", KIF * 2],
    ["VHF × 2", VHF * 2],
    ["INF", INF],
    ["TCF", TCF],
    ["SKF / 2", SKF / 2],
    ["CTF / 4", CTF / 4],
    ["(INT + DRV) / 4 × Mental Endurance", ((INT + DRV) / 4) * truncate(SKL)],
  ]);
}

export function encumbrance({
  STR,
  CON,
  BLD,
  WGT,
  WGT_DIFF,
}: Inputs<"STR" | "CON" | "BLD" | "WGT" | "WGT_DIFF">): Working {
  return roundedDown([
    ["STR × 4 / 3", (STR * 4) / 3],
    ["CON / 3", CON / 3],
    ["BLD / 3", BLD / 3],
    ["WGT / 12", WGT / 12],
    ["WGT_DIFF / 5", -weightSteps(WGT_DIFF)],
  ]);
}

/** Without LVF/10, which belongs to the skill in use. */
export function physicalSpeed({ DSC, AGL, PLF, TLF }: Inputs<"DSC" | "AGL" | "PLF" | "TLF">): Working {
  return added([
    ["(DSC + AGL - 20) / 2", (DSC + AGL - 20) / 2],
    ["PLF / 3", PLF / 3],
    ["TLF / 20", TLF / 20],
  ]);
}

/** Without LVF/10, which belongs to the skill in use. */
export function mentalSpeed({ DSC, INT, MLF, TLF }: Inputs<"DSC" | "INT" | "MLF" | "TLF">): Working {
  return added([
    ["(DSC + INT - 20) / 2", (DSC + INT - 20) / 2],
    ["MLF / 3", MLF / 3],
    ["TLF / 20", TLF / 20],
  ]);
}

export function defense(inputs: Inputs<"AGL" | "BLD" | "PCF" | "AGF" | "WGT_DIFF"> & DefenceSkills): Working {
  const { AGL, BLD, PCF, AGF, WGT_DIFF } = inputs;
  return roundedDown([
    ["(AGL - BLD) × 2", (AGL - BLD) * 2],
    ["PCF / 4", PCF / 4],
    ["AGF / 4", AGF / 4],
    ["WGT_DIFF / 5", -weightSteps(WGT_DIFF)],
    ...defenceSkillTerms("Defense", inputs),
  ]);
}

export function magicalDefense(inputs: Inputs<"base" | "SCF" | "KIF" | "DVF"> & DefenceSkills): Working {
  const { base, SCF, KIF, DVF } = inputs;
  return roundedDown([
    ["Racial base", base],
    ["SCF over 20", Math.max(0, SCF - 20)],
    ["KIF", KIF],
    ["DVF", DVF],
    ...defenceSkillTerms("Magical Defense", inputs),
  ]);
}

export function overbearModifier({ WGT, HGT }: Inputs<"WGT" | "HGT">): Working {
  return roundedDown([
    ["(WGT - 150) / 5", (WGT - 150) / 5],
    ["66 - HGT", 66 - HGT],
  ]);
}

export function physicalPerception(inputs: Inputs<"AUR" | "DSC" | "SKF" | "KIF" | "VHF" | "PLF" | "SKL">): Working {
  const { AUR, DSC, SKF, KIF, VHF, PLF, SKL } = inputs;
  return roundedDown([
    ["AUR", AUR],
    ["DSC", DSC],
    ["SKF / 2", SKF / 2],
    ["KIF / 2", KIF / 2],
    ["VHF / 2", VHF / 2],
    ["PLF × 2", PLF * 2],
    tripled("Awareness", SKL),
  ]);
}

export function mentalPerception(inputs: Inputs<"AUR" | "DSC" | "INF" | "CTF" | "TCF" | "MLF" | "SKL">): Working {
  const { AUR, DSC, INF, CTF, TCF, MLF, SKL } = inputs;
  return roundedDown([
    ["AUR", AUR],
    ["DSC", DSC],
    ["INF / 2", INF / 2],
    ["CTF / 2", CTF / 2],
    ["TCF / 2", TCF / 2],
    ["MLF × 2", MLF * 2],
    tripled("Read Pattern", SKL),
  ]);
}

export function magicAptitude(inputs: Inputs<"AUR" | "DSC" | "SCF" | "CTF" | "DVF" | "MLF" | "SKL">): Working {
  const { AUR, DSC, SCF, CTF, DVF, MLF, SKL } = inputs;
  return roundedDown([
    ["(AUR + DSC) / 4", (AUR + DSC) / 4],
    ["SCF / 2", SCF / 2],
    ["CTF / 2", CTF / 2],
    ["DVF / 2", DVF / 2],
    ["MLF × 2", MLF * 2],
    tripled("MAP skill", SKL),
  ]);
}

export function experienceModifier({ DSC, INT }: Inputs<"DSC" | "INT">): Working {
  return roundedDown([["(DSC + INT - 20) / 2", (DSC + INT - 20) / 2]]);
}

export function power({ AUR, INT, DRV }: Inputs<"AUR" | "INT" | "DRV">): Working {
  return roundedDown([
    ["AUR", AUR],
    ["(INT + DRV) / 2", (INT + DRV) / 2],
  ]);
}

export function hitsToKill({ BLD, CON, DRV, WGT_DIFF }: Inputs<"BLD" | "CON" | "DRV" | "WGT_DIFF">): Working {
  return roundedDown([
    ["BLD × 2", BLD * 2],
    ["CON", CON],
    ["DRV - 10", DRV - 10],
    ["WGT_DIFF / 5", weightSteps(WGT_DIFF)],
  ]);
}

export function magicalAbsorption(
  inputs: Inputs<"DRV" | "AUR" | "INT" | "DSC" | "KIF" | "SCF" | "DVF" | "MLF">,
): Working {
  const { DRV, AUR, INT, DSC, KIF, SCF, DVF, MLF } = inputs;
  return roundedDown([
    ["(DRV + AUR + INT + DSC - 40) / 5", (DRV + AUR + INT + DSC - 40) / 5],
    ["KIF / 10", KIF / 10],
    ["SCF / 20", SCF / 20],
    ["DVF / 20", DVF / 20],
    ["MLF / 2", MLF / 2],
  ]);
}

export function physicalAbsorption(inputs: Inputs<"BLD" | "CON" | "STR" | "AGL" | "PCF" | "AGF">): Working {
  const { BLD, CON, STR, AGL, PCF, AGF } = inputs;
  return roundedDown([
    ["(BLD × 2 + CON + STR + AGL - 50) / 5", (BLD * 2 + CON + STR + AGL - 50) / 5],
    ["PCF / 5", PCF / 5],
    ["AGF / 10", AGF / 10],
  ]);
}

export function movement(inputs: Inputs<"AGL" | "STR" | "BLD" | "HGT" | "WGT" | "AGF" | "SKL">): Working {
  const { AGL, STR, BLD, HGT, WGT, AGF, SKL } = inputs;
  return added([
    ["(AGL × 2 + STR - BLD - 30) / 10", (AGL * 2 + STR - BLD - 30) / 10],
    ["(HGT - 24) / 10", (HGT - 24) / 10],
    ["(150 - WGT) / 50", (150 - WGT) / 50],
    ["AGF / 20", AGF / 20],
    ["Movement / 4", truncate(SKL) / 4],
  ]);
}

export function totalLiftAbility({ STR }: Inputs<"STR">): Working {
  return roundedDown([["(STR - 1) × 10", (STR - 1) * 10]]);
}

import type { CampaignLevel, PackageType } from "../../rules/building/pools";
import type { SkillPackage } from "../model/character";

/** Its skills name no factor, so that they follow the skill list of the workbook that they enter. */
export function sample(
  name: string,
  type: PackageType,
  description: string,
  ranks: Record<string, number>,
): SkillPackage {
  return { name, type, description, skills: Object.entries(ranks).map(([skill, rank]) => ({ name: skill, rank })) };
}

export const offeredIn = (levels: CampaignLevel[], designs: readonly SkillPackage[]): SkillPackage[] =>
  designs.map((design) => ({ ...design, offeredIn: levels }));

const NATIVE = { "Native Language": 2, "Native Culture": 2 };

export const FANTASY_PACKAGES = offeredIn(
  ["low fantasy", "high fantasy"],
  [
    sample("River town", "native", "You grew up among ferries, fish markets and hard bargains.", {
      ...NATIVE,
      Streetwise: 2,
      Swimming: 2,
      Haggling: 2,
      Sailing: 2,
    }),
    sample("Hill clans", "native", "You were raised on high pasture, where winters are long and so are the stories.", {
      ...NATIVE,
      Survival: 2,
      Climbing: 2,
      Endurance: 2,
      Storytelling: 2,
    }),
    sample("Royal court", "cultural", "You have lived among nobles, and know what a smile may hide.", {
      Persuasion: 3,
      "Sense Deception": 3,
      Riding: 2,
      History: 2,
      Singing: 2,
    }),
    sample("Temple school", "educational", "Priests taught you your letters, your prayers and your herbs.", {
      "Priestly Lore": 3,
      Prayer: 3,
      Meditation: 2,
      "Native Writing": 2,
      "Herb Lore": 2,
    }),
    sample(
      "Mage's apprentice",
      "educational",
      "You served a mage, and learned to strike and to shield with the mind.",
      {
        "Control Power": 3,
        "Magical Perception": 3,
        "Power Blast": 3,
        "Psi Shield": 2,
        "Magical Defense": 2,
        "Mental Endurance": 3,
      },
    ),
    sample("Town guard", "professional", "You have kept a gate and walked the night watch.", {
      Sword: 4,
      Staff: 3,
      Parry: 3,
      Defense: 3,
      "Combat Perception": 3,
      Awareness: 3,
      Endurance: 2,
      Law: 2,
      Fist: 2,
    }),
    sample("Forest scout", "professional", "You go ahead of the column, unseen, with a bow.", {
      Bow: 5,
      Tracking: 4,
      Survival: 3,
      Stealth: 4,
      Awareness: 3,
      Knife: 2,
      Movement: 2,
      "Target Perception": 2,
    }),
    sample("Wandering bard", "professional", "You pay for your supper with songs and news.", {
      Singing: 4,
      Lute: 4,
      Storytelling: 4,
      Persuasion: 3,
      Composition: 3,
      History: 3,
      Acting: 2,
      Staff: 2,
    }),
    sample("Cutpurse", "professional", "You live by quick fingers and a good knowledge of back streets.", {
      "Pick Pocket": 4,
      Lockpicking: 4,
      Stealth: 4,
      Knife: 3,
      Dodge: 3,
      Streetwise: 3,
      Climbing: 2,
      Awareness: 2,
    }),
  ],
);

export const MODERN_PACKAGES = offeredIn(
  ["low modern", "high modern"],
  [
    sample("Big city", "native", "You grew up among crowds, traffic and screens.", {
      ...NATIVE,
      "Native Writing": 2,
      Streetwise: 3,
      "Computer Ops": 2,
      "Drive Car": 1,
    }),
    sample("Farm country", "cultural", "You have worked land that is a long drive from anywhere.", {
      Farming: 3,
      "Drive Truck": 3,
      Rifle: 2,
      Riding: 2,
      Cooking: 2,
    }),
    sample("High school", "educational", "A little of everything, up to the age of eighteen.", {
      Mathematics: 2,
      Science: 2,
      History: 2,
      "Native Writing": 2,
      "Computer Ops": 1,
      Swimming: 1,
    }),
    sample("University", "educational", "A degree, and the habit of looking things up.", {
      Research: 4,
      Science: 3,
      Mathematics: 2,
      Psychology: 2,
      "Native Writing": 2,
      Communicate: 3,
    }),
    sample("Detective", "professional", "You find out who did it, and can handle them when you do.", {
      Investigation: 5,
      "Sense Deception": 4,
      Pistol: 3,
      Law: 3,
      Awareness: 4,
      "Drive Car": 3,
      Fist: 3,
      Streetwise: 2,
    }),
    sample("Paramedic", "professional", "You arrive first, and keep people alive until the hospital.", {
      "Combat Medicine": 5,
      Medicine: 4,
      "Drive Truck": 4,
      Awareness: 3,
      Endurance: 3,
      Psychology: 2,
      Lifting: 2,
      Communicate: 2,
    }),
    sample("Infantry", "professional", "You have marched, dug in and been shot at.", {
      Rifle: 5,
      Endurance: 4,
      "Combat Perception": 3,
      Defense: 3,
      Fist: 3,
      Tactics: 2,
      Stealth: 2,
      Packing: 2,
      Survival: 3,
    }),
  ],
);

export const TECH_PACKAGES = offeredIn(
  ["tech"],
  [
    sample("Orbital habitat", "native", "You were born where air is made and down is a matter of choice.", {
      ...NATIVE,
      "Zero-G Movement": 3,
      "Life Support": 2,
      "Computer Ops": 3,
    }),
    sample("Frontier colony", "cultural", "You come from a world where whatever breaks must be mended on the spot.", {
      Survival: 3,
      Engineering: 3,
      Farming: 2,
      "Drive Truck": 2,
      Pistol: 2,
    }),
    sample("Fleet academy", "educational", "You were trained to navigate a ship and to lead its crew.", {
      Astrogation: 3,
      Mathematics: 3,
      Tactics: 3,
      Leadership: 3,
      "Computer Ops": 2,
      Pistol: 2,
      "Zero-G Movement": 2,
    }),
    sample("Shuttle pilot", "professional", "You fly people and freight between ground and orbit.", {
      "Pilot Shuttle": 6,
      Astrogation: 4,
      Sensors: 4,
      "Driving Perception": 4,
      Engineering: 3,
      "Computer Ops": 3,
      Awareness: 2,
    }),
    sample("Ship's engineer", "professional", "You keep the drive burning and the air fresh.", {
      Engineering: 6,
      Electronics: 5,
      "Life Support": 4,
      "Technology Perception": 4,
      "Computer Ops": 3,
      Mathematics: 3,
    }),
    sample("Net runner", "professional", "You get into systems that were built to keep you out.", {
      Hacking: 6,
      "Computer Ops": 5,
      Electronics: 3,
      Cyphering: 4,
      "Read Pattern": 3,
      "Mental Endurance": 3,
    }),
  ],
);

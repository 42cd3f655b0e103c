// The lines have the form that character-terms.ts describes.

export const ROLL_TERMS = `
Action | Action card | A roll that you make often, kept ready: pick a skill, and read its chance, speed and damage beside it. |
With | With | The weapon or spell that the action uses. |
Roll | Roll | Type your d100 here, with 100 for 00, and the success level appears under SL. | 1
Second roll | Second roll | After rolling 01 you roll again, and a low second roll raises the success level. | 2
Situation; Situations; Own chance; To be hit | Situation | A circumstance, such as being prone, that changes your own chance or the chance to hit you. | 1
Target's DEF | Target's DEF | Type your opponent's DEF, and it comes off the chance. | 1
Modifiers; Modifier | Modifiers | Anything else that the GM adds to this roll's chance, or takes off it. | 1
Difficulty; Diff.; DIFF_MOD | Difficulty | The tool's own modifier to the chance; a positive one makes it easier. | 1
Double time | Double time | Taking twice as long, so that only a miss by 100 is critical. | 2
RSC | Raw success chance | Ten times the rank, plus the level factor. | 1
BSC | Base success chance | The raw chance with the tool's difficulty. | 1
FSC; SN; Success number | Final success chance | The number to roll at or under, with every helper and modifier counted. | 1
SL | Success level | How well a roll went: 1 or more succeeds, 2 has full effect, and below 0 is a critical miss. | 1
CSN | Critical success number | A quarter of the chance; a roll at or under it is SL 3 or better. | 1
CFN; Critical miss | Critical failure number | The chance plus 50; a roll at or over it goes badly wrong. | 1
Contest | Contest of skills | Both sides roll, and the defender's success level comes off the attacker's. | 1
DAM | Damage or effect bonus | What your ranks add to a blow's damage, or to any other skill's effect. | 1
Damage | Damage | The dice of a blow at SL 2; other levels give half of it for each level. | 1
Piercing; Pierce | Piercing | A piercing weapon adds one success level to any hit. | 1
Cost | Cost | The END or MEN that the action spends. | 2
`;

export const TIME_TERMS = `
Count; Counts | Count | A fifth of a second, the tick of a fight's clock. | 2
SPD | Speed points | How quick you are with this skill; they are split into INIT and ACT. | 2
INIT | Initiative points | Taken off your 2d6 reaction roll, so that you start to act sooner. | 2
ACT | Action points | Spent to shorten an action: 10 of them halve its WSD. | 2
WSD; Action speed | Weapon speed | The counts that an action takes before ACT shortens it; lower is faster. | 2
SPD penalty | Speed penalty | Speed points lost to a failed roll, to surprise or to being stunned. | 2
Reaction | Reaction time | The counts before you can start an action: 2d6 less your INIT. | 2
Pre-set | Pre-set | An action declared beforehand, which halves its reaction dice. | 2
Instant attack | Instant attack | An attack with no reaction roll, at a heavy cost to its chance. | 2
Parry window | Parry window | A parry works only if it lands in the last half of the attack's counts. | 2
ACT for instant awareness | Instant awareness | The ACT that it costs to look around in no time, under an optional rule. | 2
Standing orders | Standing orders | What a combatant does when the GM does not choose for them. |
`;

export const HEALTH_TERMS = `
Type wounds and fatigue here ↑; Wounds; POW wounds; END spent; MEN spent; Wounds and fatigue | Wounds and fatigue | Type the damage taken or the energy spent here, and the figure left follows. | 1
Penalty; Condition | Condition penalty | What wounds, tiredness and shock now take off every roll; action cards include it. | 1
EXT | Exhaustion | Lasting tiredness: every 10 END spent lowers your END by 1 until you rest. | 2
MEXT; MEX | Mental exhaustion | Lasting mental tiredness: every 10 MEN spent lowers your MEN by 1 until you rest. | 2
M-EXT | Meta-exhaustion | Deep weariness: every 10 of either exhaustion lowers both END and MEN, and only long rest cures it. | 2
Hours of sleep needed; EXT back from a night | Sleep | How long you need to sleep, and the exhaustion that such a night takes away. | 2
Dazed; Stunned; Double stunned | Shock | What a failed shock save does: it slows your next reaction by 4, 8 or 16 speed points. | 2
Surprised | Surprised | Caught off guard, which slows your next reaction by 12 speed points. | 2
`;

export const GEAR_TERMS = `
Item; Gear; Gear that comes with it | Gear | Something owned; one that the Equipment sheet lists takes its figures from there, unless you type others. |
Weight (lb) | Weight | What one of the item weighs, in pounds. | 1
Qty | Quantity | How many there are; left empty, one. |
Pounds | Pounds | What the item adds to your load, after its quantity and packing. | 1
Left behind | Left behind | Owned but not carried, so that it weighs nothing and protects nothing. |
Packed | Packed | Stowed with the Packing skill, so that it counts at half its weight. | 1
Armour; Armour absorption; Absorption | Absorption | Damage that is taken off each blow. | 1
Absorbed from each blow | Absorbed from each blow | Your armour and your PAB together. | 1
Type; Use | Use | How an attack is made, such as melee, thrown or missile, which decides the bonuses that it gets. | 1
From package | From package | The package that gave this item, and that takes it away again if it is removed. |
Weapon; Weapons; Spell; Spells | Weapon or spell | Its name, which characters pick for their gear and their action cards. |
Length (ft) | Length | A longer weapon takes more counts to draw. | 2
Wound | Kind of wound | How the weapon hurts; one that pierces adds a success level to a hit. | 1
Price | Price | What one costs from a purse; the standard prices are house defaults. |
Cast with | Cast with | The skill that is rolled to cast the spell. |
equipment: MEN; MEN a point | Spell cost | The MEN that casting takes, and the extra MEN for each point of damage. |
Harms | Harms | Whether the spell wounds the body (HTK) or the soul (POW). |
Effect; Description; What it does | Description | Words for the reader; no figure depends on them. |
`;

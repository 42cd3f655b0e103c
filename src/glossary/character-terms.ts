// A line is: the spellings that users meet | the full name | what it means | the book's chapter, if it has the term.
// A spelling such as "package: Cost" applies on that kind of sheet alone.

export const STAT_TERMS = `
Stats | Stats | Nine numbers for what a character is born with; 10 is an ordinary adult. | 1
STR | Strength | Muscle: it adds to melee chances and damage, and to what you can lift and carry. | 1
CON | Constitution | Toughness: it adds to your hits, your endurance, and your saves against shock and illness. | 1
DEX | Dexterity | Hand and eye: it adds to missile, driving and fine-work chances, and to THB. | 1
AGL | Agility | Nimbleness: it adds to athletic chances, to DEF, and to how fast you move and react. | 1
BLD | Build | Size of frame: it gives more hits and weight, and makes you easier to hit. | 1
AUR | Aura | Presence and spirit: it adds to magic and social chances, to perception, and to POW. | 1
DRV | Drive | Willpower: it adds to both kinds of endurance, to your hits, and to your skill points. | 1
DSC | Discernment | Judgement: it adds to craft and creative chances, to perception, and to speed. | 1
INT | Intelligence | Reasoning: it adds to knowledge and technology chances, and to your skill points. | 1
HGT | Height | In inches; it sets your usual weight and the length of your stride. | 1
WGT; Weight in pounds | Weight | Your usual weight for your height and build, plus any extra pounds. | 1
WGT_DIFF; Extra pounds | Weight differential | Pounds over your usual weight, or under it if negative; every 5 trade DEF for hits. | 1
Sex | Sex | It moves the weight that is usual for a height. | 1
Age; Age of maturity | Age | If the GM uses this rule, years past your culture's age of maturity give skill points. | 1
`;

export const FACTOR_TERMS = `
Factor; LVF; Level factors; Factor used | Level factor | Your knack for a family of skills, added to each one's chance; a stat starts it, and ranks in the family raise it. | 1
PCF | Personal combat factor | Your knack for fighting hand to hand and with melee weapons; it starts from STR. | 1
DXF | Dexterity factor | Your knack for fine work with the hands, such as locks; it starts from DEX. | 1
MCF | Missile combat factor | Your knack for throwing, shooting and aiming; it starts from DEX. | 1
VHF | Vehicle factor | Your knack for riding, driving and piloting; it starts from DEX. | 1
AGF | Agility factor | Your knack for athletics, stealth and movement; it starts from AGL. | 1
SCF; Social factor | Spell casting factor | Your knack for magic, and also for leading and persuading; it starts from AUR. | 1
KIF | Ki factor | Your knack for self-control, stamina and general alertness; it starts from DRV. | 1
CTF | Creative factor | Your knack for music, art and invention; it starts from DSC. | 1
SKF | Skill factor | Your knack for crafts and trades; it starts from DSC. | 1
INF | Intelligence factor | Your knack for languages and book learning; it starts from INT. | 1
TCF | Technology factor | Your knack for machines and intricate systems; it starts from INT. | 1
DVF | Divinity factor | Your knack for divine power; no stat starts it. | 1
TLF | Total level factor | A tenth of all your factors: broad experience, which helps speed and some saves. | 1
PLF | Physical level factor | A tenth of your physical factors; it helps speed, perception and physical saves. | 1
MLF | Mental level factor | A tenth of your mental factors; it helps speed, perception and mental saves. | 1
House factors; Level factors of your own | House factors | Families of skills that the GM has added on the Rules sheet. |
`;

export const SKILL_TERMS = `
Skill; Skills | Skill | Something that you have learnt to do; type or pick its name, and give it a rank. | 1
Rank | Rank | How good you are at a skill: each rank adds 10 to its chance. | 1
Primary | Primary skill | The skill that you roll. | 1
General; G:; W: | General skill | A school or style that covers this skill, named with G: or W:; it adds 3 a rank, and some speed. | 1
Secondary | Secondary skill | A closely related skill that helps this one: up to two add 3 a rank, and some speed. | 1
Tertiary | Tertiary skill | A loosely related skill that helps this one: up to two add 1 a rank. | 1
Supports; S: | Support skills | Techniques such as S:Lunge, which add 3 a rank while you perform them; some must be activated first. | 1
Related | Related skill | An optional rule: a similar skill lends a share of its rank in place of this one's. | 1
Filter | Filter skill | A skill that you need in order to use another, as sailing a ship needs its rigging. | 1
Bonus | Bonus | Anything else that always adds to this skill's chance. |
Speed | Speed stat | Whether this skill reacts with PSD or MSD; left empty, its factor decides. | 2
Used | Used | Ticked when you roll the skill, so that it gets an experience roll at the end of the evening. |
Chance | Chance | Roll this or under on d100 to succeed; on a skill's row it is before weapons, wounds and the situation. | 1
Next | Next rank | The skill points that the next rank would cost. | 1
Also from | Also from | What else counts for this skill, such as a package's rank or a helper in a folded column. |
Package; Packages; Packages taken | Package | Skills from one background or training, bought together at a discount. | 1
Package points | Package points | Points that a package has already put into this skill, and that you need not pay again. | 1
Native language; Native culture; Native writing; Native streetwise | Native skills | Your own people's language and culture get +30, and their writing and streets +15. | 1
Skills you name | Skills you name | Where a figure lets you choose which of your skills helps it. | 1
Kata | Kata | A drilled string of actions which, once activated, follow each other with no reaction between. | 1
Quickstrike | Quickstrike | A support skill that adds 1 SPD a rank. | 2
Quickdraw | Quickdraw | A support skill that adds 1 ACT a rank. | 2
Experience roll | Experience roll | A roll after play that may raise a used skill by tenths of a rank. |
`;

export const FIGURE_TERMS = `
Secondary stats | Secondary stats | Figures that follow from your stats and factors; you type none of them. | 1
HTK; Hits | Hits to kill | How much damage your body can take, shown as what is left out of the whole. | 1
POW | Power | How much damage your soul can take, from mental and magical attacks. | 1
END | Endurance | The energy that physical actions spend; it returns within minutes. | 1
MEN; Mental END | Mental endurance | The energy that spells and mental actions spend. | 1
DEF | Defense | Taken off the chance of every physical attack on you; the skill of the same name raises it. | 1
MDF | Magical defense | Taken off the chance of every magical attack on you. | 1
MDF base | Racial base | What your kind starts its MDF from: 20 for humans. | 1
DEF perception; DEF tertiary; MDF perception; MDF tertiary; MAP skill | Helping skill | The skill that helps this figure: a perception or sorcery adds 3 a rank, and a tertiary 1. | 1
PAB | Physical absorption | Damage that you shrug off from each blow that you see coming. | 1
MAB | Magical absorption | Damage that you shrug off from each mental strike that you sense coming. | 1
THB | To hit bonus | Added to the chance of actions that take strength and aim, such as using a weapon. | 1
WDB | Weapon damage bonus | Added to melee damage; a thrown weapon of over a pound gets half. | 1
PSD; PSPD | Physical speed | What the SPD of physical skills starts from. | 1
MSD; MSPD | Mental speed | What the SPD of mental skills starts from. | 1
PER; Senses | Perception | Your chance to notice things with your five senses, when you are paying attention. | 1
MPR; MPER | Mental perception | Your chance to notice patterns, flaws and meanings. | 1
MAP | Magic aptitude | Your chance to sense magic; in a world without any, your intuition. | 1
Passive | Passive perception | Your chance to notice something when you are not looking: half the usual. | 2
Aware | Aware perception | Your chance when you take 8 counts to look around. | 2
Specific | Specific perception | Your chance when you watch for one kind of thing: twice the usual. | 2
Light sleep; Heavy sleep | Perception asleep | Your chance to notice something asleep: a quarter of the usual, or an eighth in heavy sleep. | 2
MVM; Feet a count | Movement | The feet that you cover in one count at full speed. | 1
Walk; Jog; Run; Dash | Pace | Feet a count: a dash is your MVM, and a walk, jog and run are one, two and three fifths of it. | 2
Standing jump | Standing jump | How many feet you clear without a run-up, under your present load. | 2
ENC | Encumbrance | The pounds that you can carry without penalty. | 1
Pounds carried; Load and armour | Pounds carried | What your gear weighs, beside the most that you can carry without penalty. | 1
Encumbrance level | Encumbrance level | How many times over your ENC you are loaded; it shortens jumps. | 2
TLA | Total lift ability | The pounds that you can lift without a STR save. | 1
OVBMOD | Overbear modifier | A modifier for the GM to use when sheer size matters, as in a shoving match. | 1
XPM | Experience modifier | How quickly you learn; it eases experience rolls. | 1
Saves; Save | Saving throw | A chance to resist or recover from something, or to do a simple thing that needs no skill. | 1
SYS; SYS save | System shock save | Your chance to stay on your feet when damage passes a quarter of your hits. | 1
STR save | Strength save | Your chance at a feat of muscle, such as lifting or freeing a stuck weapon. | 1
DEX save | Dexterity save | Your chance to catch something, or to keep hold of it. | 1
AGL save | Agility save | Your chance to keep your balance. | 1
HEALTH; HEALTH save; Hours toward a Health save | Health save | Your chance to heal a wound, rolled once for each day of rest. | 2
WILL; WILL save | Willpower save | Your chance to keep going, or to stay awake, by force of will. | 2
INT save | Intelligence save | Your chance to remember something, or to work it out. | 1
DSC save | Discernment save | Your chance to see through a trick or a sales pitch. | 1
MAG; MAG save | Magic save | Your chance to resist magic, or to keep a fumbled spell under control. | 1
`;

export const BUDGET_TERMS = `
ISL; Skill pool; Skill points; Budget | Initial skill levels | The points that a new character has for skills, packages and advantages. | 1
Skill points left | Skill points left | What you can still spend on ranks, packages and advantages. | 1
Spent on packages; Spent on skills; Spent on advantages | Points spent | The part of your skill points that has gone on this. | 1
Awarded points left | Awarded points left | Points that the GM has given you, less those that you have spent in What to buy. | 1
Stat pool; Stat points left | Stat points | The points for buying stats, one for one; how many you get is a house rule. | 1
Stat points exchanged; From the stat pool | Exchanged points | Each stat point that you give up buys two skill points. | 1
Campaign | Campaign level | The kind of world and its level of power, which set a new character's skill points. | 1
Advantage; Packages, advantages, adjustments | Advantages | Traits that are neither stats nor skills: a level costs points, and a disadvantage gives them. | 1
WLT; Means | Wealth | An advantage: each level gives more savings, salary and wealth points. | 1
STA | Status | An advantage: standing in society, which helps your native skills and your wealth. | 1
APP | Appearance | An advantage: good looks, which sway how people take to you. | 1
EM | Eidetic memory | An advantage: each level adds 20 to your INT save, and speeds learning. | 1
Aptitude | Aptitude | An advantage: each level adds 5 to one skill, a school of skills or a whole factor. | 1
Savings; Salary | Savings and salary | What your Wealth gives you to start with, and to live on each year. | 1
Wealth points | Wealth points | Points from Wealth and Status, to spend on homes, vehicles or cash. | 1
Purse | Purse | The money that you have now; left empty, it is your starting sum. |
`;

// The lines have the form that character-terms.ts describes.

export const CAMPAIGN_TERMS = `
GM | Game master | The player who runs the world and has the last word on the rules. | 1
NPC | Non-player character | A character whom the GM plays. | 1
Details; Who and where; Body and background | Details | The facts about a character that are seldom changed. |
Name; Character | Name | Change it on its own sheet, and the rest of the workbook follows. |
Role | Role | Whether a player or the GM plays this character. |
In play | In play | Yes once the character is finished, which ends the warnings about points. |
Attendance; roster: Status | Attendance | Active, away or dead; only active characters take part in what the group does. |
Problems | Problems | What looks wrong on the character's sheet, such as a misspelt skill or overspent points. |
Notes; Note; Yours; Your own columns | Notes | Words for people; no figure depends on them. |
History; What; When; From; To; Cause | History | Each change to a rank, stat, package, advantage or the purse, with its date and cause. |
End of the | End of a list | Rows that you insert above this one belong to the list, and those below it do not. |
Roster | Roster | Every character's state at a glance, read live from their sheets. |
Group | Group | Characters with the same word here roll, rest and fight together. |
Player | Player | Who plays the character. |
In a fight; Main attack; More figures | At a glance | Figures from the character's own sheet, among them its first attack. |
Party; Best | Party | One group's chances side by side, with who is best at each; type any skill or figure as a heading. |
Foe; Foes | Foe | An opponent who needs only one row, and no character sheet. |
If left blank | If left blank | What an empty cell in this column stands for. |
Attack | Attack | The name of one of the attacks; the columns after it are its figures. |
foes: Chance | Chance | The attack's final chance, before the target's DEF and the situation. | 1
Log; Evening; Who; What happened; Entry; Working | Log | What was rolled and changed, in order, as the pane wrote it down. |
Combatant; Side | Combatant | Someone in the fight; those on one side fight those on the others. |
State | State | What is hampering the combatant, such as wounds or shock. | 2
Doing | Doing | The reaction or action under way; the marks to the right show when it ends. | 2
`;

export const PACKAGE_TERMS = `
package: Type; comparison: Type | Type of package | Cultural and educational ones cost half, professional ones three quarters, and your one native package is free. | 1
Cost in skill points; package: Cost; comparison: Cost | Cost | The skill points that a character pays for the package, after its discount. | 1
package: Price; Total | Price | What the ranks would cost if they were bought singly. | 1
Discount; Saving | Discount | The points saved by buying the skills as a package. | 1
Size | Size | Whether the package holds as many points as is usual for its type. | 1
Balance | Balance | A warning if one skill holds most of the points, which makes the package a mere discount on that skill. | 1
Best chance; package: Chance | Best chance | What the package gives a character with average stats and no other skills. |
Points by factor | Points by factor | How the package's points are spread over the families of skills. | 1
Requires | Requirements | The advantages, skills or stats that a character should have first; lacking one gives a warning. | 1
Offered in; Offered to | Offered | The campaign levels that have this package, and whether players may take it. |
Characters hold it as | Former name | The name on characters' sheets, until a new one is passed on to them. |
Already has it | Already has it | Whether the chosen character has taken the package. |
Points between ranks | Points between ranks | Package points that fall short of the next rank, and so add nothing yet. | 1
Net gain in points | Net gain | The worth of the ranks that the character would gain, less the package's cost. |
`;

export const RULES_TERMS = `
Rules; House rules; Rule | House rules | What the GM may change for the whole campaign; every sheet follows at once. |
Value; Default | Value | Type in the yellow cell; on the Rules sheet, Default shows the standard value beside it. |
Source; Archive; House default | Source | Where a value comes from: the book, the archive of the designer's group, or a house default that this add-in chose. |
Switches; Optional rules; Building a character; Fighting; Movement, load and healing; Experience | Group of rules | Select a rule's name to see what it does. |
Range; Ranges; Times short range | Range | How distance changes a missile's chance and damage. |
Prices of ranks | Prices of ranks | The skill points that each rank costs in all. | 1
Additions to level factors | Additions to level factors | What a skill at each rank adds to its level factor. | 1
Height and weight | Height and weight | The usual weight for each height, before build and strength. | 1
Skill list; Equipment | Lists | What characters pick from; the GM's own rows go at the top. |
Does | Does | What the skill does beyond being rolled, such as parrying or giving speed. |
Attacks with | Attacks with | The weapon that the skill uses when none is named. |
Helps save | Helps save | The save that the skill improves. | 1
`;

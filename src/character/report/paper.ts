import type { CellValue } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { plain, signed } from "../../input/wording";
import { STAT_NAMES, STATS } from "../../rules/building/stats";
import { FRESH } from "../../rules/health/condition";
import { criticalSuccessNumber } from "../../rules/rolling/success";
import { workAction, type WorkedAction } from "../evaluate/action";
import { purseOf } from "../evaluate/budget";
import { armourOf, implementFor, loadCarried, withListedFigures } from "../evaluate/equipment";
import type { Evaluated } from "../evaluate/evaluate";
import { attacksOf } from "../evaluate/usual-actions";
import { type ActionCard, type Character, type Item, withoutBlanks } from "../model/character";
import { ALL_FIGURE_NAMES, FIGURE_GROUPS, type FigureKey, POOLS } from "../model/figure-names";
import type { RollRequest } from "../play/roll-types";
import { RESULT_HEADERS, resultsOf, skillUsesOf } from "./report";

export interface PaperFigure {
  /** The book's abbreviation, where the figure has one. */
  code?: string;
  name: string;
  value: CellValue;
  /** What to roll for a chance, or for each in a value such as "14 / 28 / 56". */
  rolls?: RollRequest[];
}

export interface PaperTable {
  headers: string[];
  rows: CellValue[][];
  /** What to roll for each row's chance. */
  rolls?: RollRequest[];
}

/** A character as a player brings it to the table. The page, on a phone or on paper, and the print copy show this. */
export interface Paper {
  name: string;
  about: string;
  stats: PaperFigure[];
  pools: (PaperFigure & { left: number })[];
  groups: { title: string; figures: PaperFigure[] }[];
  actions: PaperTable;
  gear: PaperTable;
  skills: PaperTable;
  texts: { title: string; text: string }[];
}

const rounded = (value: number): number => Number(plain(value));

function aboutOf({ character, figures }: Evaluated): string {
  const { role, campaign, sex, age, height } = character;
  return [
    role,
    campaign,
    sex,
    age && `age ${age}`,
    height && `${Math.floor(height / 12)}′ ${plain(height % 12)}″ (${plain(height)} in)`,
    `${figures.value("WGT")} lb`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function groupsOf(evaluated: Evaluated): Paper["groups"] {
  const { character, figures, rules } = evaluated;
  const figure = (key: FigureKey, name: string = ALL_FIGURE_NAMES.get(key) ?? key): PaperFigure => ({
    code: /^[A-Z]+$/.test(key) ? key : undefined,
    name,
    value: rounded(figures.value(key)),
  });
  const each = (...keys: FigureKey[]): PaperFigure[] => keys.map((key) => figure(key));
  const load = loadCarried(evaluated);
  function perception(stat: "PER" | "MPR" | "MAP"): PaperFigure {
    const keys = (["passive", "aware", "specific"] as const).map((mode) => `${stat} ${mode}` as const);
    const value = keys.map((key) => figures.value(key)).join(" / ");
    return { ...figure(stat), value, rolls: keys.map((what) => ({ what })) };
  }
  const groups = {
    Combat: [
      ...each("DEF", "MDF", "PAB", "MAB"),
      { name: "Armour", value: armourOf(character, rules) },
      ...each("THB", "WDB", "PSD", "MSD", "OVBMOD"),
    ],
    Saves: FIGURE_GROUPS.Saves.map(([key, name]) => ({
      ...figure(key, name.replace(/ save$/, "")),
      rolls: [{ what: key }],
    })),
    "Moving and carrying": [
      ...FIGURE_GROUPS["Feet a count"].map(([key]) => figure(key, `${key}, feet a count`)),
      ...each("ENC", "TLA"),
      { name: "Pounds carried", value: rounded(load.pounds) },
      { name: "Encumbrance level", value: load.level },
      { name: "Purse", value: rounded(purseOf(evaluated)) },
    ],
    "Level factors": [
      ...rules.factors.map(({ code, name }) => figure(code, name)),
      figure("TLF", "Total"),
      figure("PLF", "Physical"),
      figure("MLF", "Mental"),
    ],
    "Passive / aware / specific": (["PER", "MPR", "MAP"] as const).map(perception),
    "Rest and learning": [
      figure("Sleep", "Hours of sleep"),
      figure("XPM"),
      ...(character.campaign ? [figure("ISL left")] : []),
      ...(figures.value("Penalty") === 0 ? [] : [figure("Penalty", "Penalty on the sheet")]),
    ],
  };
  return Object.entries(groups).map(([title, members]) => ({ title, figures: members }));
}

function actionRow(action: WorkedAction, card: ActionCard): CellValue[] {
  const { name, use, wsd, damage, piercing, doubleTime, cost } = action;
  const terms = [
    card.situation,
    doubleTime && "double time",
    card.modifiers && signed(card.modifiers),
    card.targetDef && `against DEF ${card.targetDef}`,
  ].filter(Boolean);
  return [
    [name, ...terms].join(", "),
    use.chance.value,
    criticalSuccessNumber(use.chance.value),
    use.spd.value,
    use.init.value,
    use.act.value,
    wsd.value,
    damage ? `${damage.text}${piercing ? " piercing" : ""}` : "",
    `${plain(cost.working.value)} ${cost.pool}`,
  ];
}

/** Printed chances ignore current wounds. A character with no cards gets its best attacks. */
function actionsOf(evaluated: Evaluated): PaperTable {
  const own = (evaluated.character.actions ?? []).filter(({ skill, weapon }) => skill ?? weapon);
  const asCard = ({ use, implement }: WorkedAction): ActionCard => ({ skill: use.skill.name, weapon: implement?.name });
  const cards = own.length > 0 ? own : attacksOf(evaluated, FRESH).slice(0, 3).map(asCard);
  return {
    headers: ["Action", "Chance", "CSN", "SPD", "INIT", "ACT", "WSD", "Damage", "Cost"],
    rows: cards.map((card) => {
      const action = attempt(() => workAction(evaluated, { ...card, strain: FRESH }));
      return action instanceof InputError ? [action.message] : actionRow(action, card);
    }),
    rolls: cards.map(({ skill = "", ...card }) => ({ ...card, what: skill })),
  };
}

function gearRow(item: Item, evaluated: Evaluated): CellValue[] {
  const weapon = attempt(() => implementFor(item, evaluated.rules));
  const { damage, wsd } = weapon instanceof InputError ? item : weapon;
  const about = [
    damage && `${damage}${wsd ? `, WSD ${wsd}` : ""}`,
    item.absorption && `absorbs ${item.absorption}`,
    item.packed && "packed",
    item.leftBehind && "left behind",
  ];
  return [item.name, item.quantity ?? 1, item.weight ?? "", about.filter(Boolean).join("; ")];
}

function textsOf({
  packages = [],
  advantages = [],
  adjustments = {},
  saveSkills = {},
  notes,
}: Character): Paper["texts"] {
  const texts = withoutBlanks({
    Packages: packages.map(({ name, type }) => `${name} (${type})`).join("; "),
    Advantages: advantages.map(({ name, level }) => `${name} ${level}`).join("; "),
    "Adjustments, counted above": Object.entries(adjustments)
      .map(([figure, amount]) => `${figure} ${signed(amount)}`)
      .join("; "),
    "Save skills": Object.entries(saveSkills)
      .map(([save, skill]) => `${save}: ${skill}`)
      .join("; "),
    Notes: notes ?? "",
  });
  return Object.entries(texts).map(([title, text]) => ({ title, text }));
}

export function paperOf(evaluated: Evaluated): Paper {
  const { character, figures } = evaluated;
  return {
    name: character.name,
    about: aboutOf(evaluated),
    stats: STATS.map((code) => ({ code, name: STAT_NAMES[code], value: character.stats[code] })),
    pools: POOLS.map((code) => ({
      code,
      name: ALL_FIGURE_NAMES.get(code) ?? code,
      value: rounded(figures.value(code)),
      left: rounded(figures.value(`${code} left`)),
    })),
    groups: groupsOf(evaluated),
    actions: actionsOf(evaluated),
    gear: {
      headers: ["Item", "Qty", "Lb each", "Use"],
      rows: (character.equipment ?? []).map((item) => gearRow(withListedFigures(item, evaluated.rules), evaluated)),
    },
    skills: {
      headers: ["Skill", "Factor", ...RESULT_HEADERS],
      rows: skillUsesOf(evaluated).map((use) => [
        use.skill.name,
        use.skill.factor.code,
        ...resultsOf(use).map(rounded),
      ]),
      rolls: [...evaluated.skills.values()].map(({ name }) => ({ what: name })),
    },
    texts: textsOf(character),
  };
}

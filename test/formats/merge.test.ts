import fc from "fast-check";
import { mergeIntoCampaign } from "../../src/actions/import/campaign-merge";
import { mergePreviewOf } from "../../src/actions/import/import-preview";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { withPackage } from "../../src/character/packages/packages";
import { importFiles } from "../../src/formats/import";
import { fileText } from "../../src/formats/json/json-files";
import { changeInWords } from "../../src/formats/sharing/changes";
import { mergeCharacter } from "../../src/formats/sharing/merge";
import { sharedCopy } from "../../src/formats/sharing/shared-copy";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { STANDARD_RULE_BOOK } from "../../src/rules/house/rule-book";
import { ordinary, skill } from "../support/characters";

const SETTING = { ruleBook: STANDARD_RULE_BOOK, packages: [] };
const copyOf = (character, tab = character.name) => sharedCopy(SETTING, { tab, character });
const edited = (copy, edit) => ({ ...copy, characters: [changed(copy.characters[0], edit)] });
const read = (kind, content) => importFiles([{ name: "file.json", text: fileText(kind, content) }], DEFAULT_RULES);
const named = (list, name) => list?.find((entry) => entry.name === name);

function changed(character, edit) {
  const next = structuredClone(character);
  edit(next);
  return next;
}

function merge(here, file, decide?) {
  const imported = file.kind ? file : read(file.characters ? "campaign" : "character", file);
  const { campaign, plan } = mergeIntoCampaign({ characters: [here].flat() }, [imported], { decide });
  const [preview] = plan.characters.flatMap((planned) => mergePreviewOf(planned, plan.rules));
  const changes = preview?.changes ?? [];
  const lines = (wanted) => changes.filter(wanted).map(changeInWords);
  return {
    ...preview,
    campaign,
    character: campaign.characters[0],
    taken: lines(({ decision }) => decision === "file"),
    unticked: lines(({ decision }) => decision === "here"),
    clashes: lines(({ kind }) => kind === "clash"),
  };
}

const WREN = ordinary({
  name: "Wren",
  height: 70,
  campaign: "high fantasy",
  purse: 5000,
  notes: "Born by the river.",
  skills: [skill("Sword", "PCF", 5), skill("Lute", "CTF", 2)],
  advantages: [{ name: "Status", level: 1 }],
  equipment: [
    { name: "Arrows", quantity: 500 },
    { name: "Rope", weight: 5 },
  ],
});

describe("a copy that goes out and comes home, any number of times", () => {
  const inList = (list, name, field, extra = {}) => ({
    get: (character) => named(character[list], name)?.[field],
    set(character, value) {
      if (!named(character[list], name)) character[list].push({ name, ...extra });
      named(character[list], name)[field] = value;
    },
  });
  const detail = (field, from = (value) => value) => ({
    get: (character) => character[field],
    set: (character, value) => (character[field] = from(value)),
  });
  const THINGS = {
    STR: { get: ({ stats }) => stats.STR, set: ({ stats }, value) => (stats.STR = value) },
    Sword: inList("skills", "Sword", "rank"),
    "Sword, Bonus": inList("skills", "Sword", "bonus"),
    Riddles: inList("skills", "Riddles", "rank", { factor: "INF" }),
    Status: inList("advantages", "Status", "level"),
    "Gear: Rope, Weight": inList("equipment", "Rope", "weight"),
    Wounds: detail("wounds"),
    Notes: detail("notes", (value) => `Note ${value}`),
  };
  const SUMS = { purse: detail("purse"), arrows: inList("equipment", "Arrows", "quantity") };
  const side = fc.constantFrom("gm", "player");
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.record({ side, thing: fc.constantFrom(...Object.keys(THINGS)) }) },
    fc.record({ side, sum: fc.constantFrom(...Object.keys(SUMS)), by: fc.integer({ min: -9, max: 9 }) }),
    fc.record({ side, line: fc.constant(true) }),
    fc.record({ settle: fc.constantFrom("here", "file") }),
  );

  const home = (gm, player, decide?) =>
    mergeCharacter(gm, { character: structuredClone(player) }, DEFAULT_RULES, decide);

  test("has each change counted exactly once, or reported as a clash", () => {
    const [sent] = copyOf(WREN).characters;
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25, size: "max" }), (steps) => {
        const sides = { gm: structuredClone(WREN), player: structuredClone(sent) };
        // Every edit has a value of its own, so the account kept here needs only who touched what.
        const touched = { gm: new Set(), player: new Set() };
        const totals = { purse: 5000, arrows: 500 };
        const ledger = [];
        [...steps, { settle: "here" }, { settle: "file" }].forEach((next, turn) => {
          const own = sides[next.side];
          if (next.thing) {
            THINGS[next.thing].set(own, 20 + turn);
            touched[next.side].add(next.thing);
          } else if (next.sum) {
            SUMS[next.sum].set(own, SUMS[next.sum].get(own) + next.by);
            totals[next.sum] += next.by;
          } else if (next.line) {
            (own.history ??= []).push({ when: "2026-03-01", skill: "Purse", cause: `Line ${turn}` });
            ledger.push(`Line ${turn}`);
          } else {
            // This makes each return a later version, whatever the sums have come back to.
            sides.player.restHours = turn + 1;
            const result = home(sides.gm, sides.player, ({ kind }) => (kind === "clash" ? next.settle : undefined));
            const clashes = [...touched.player].filter((thing) => touched.gm.has(thing));
            expect(result.changes.flatMap(({ kind, what }) => (kind === "clash" ? what : [])).sort()).toEqual(
              clashes.sort(),
            );
            for (const [thing, { get }] of Object.entries(THINGS)) {
              const isTaken = touched.player.has(thing) && !(clashes.includes(thing) && next.settle === "here");
              expect([thing, get(result.after)]).toEqual([thing, get(isTaken ? sides.player : sides.gm)]);
              if (isTaken) touched.gm.delete(thing);
            }
            for (const [sum, { get }] of Object.entries(SUMS)) expect(get(result.after)).toBe(totals[sum]);
            expect((result.after.history ?? []).map(({ cause }) => cause).sort()).toEqual(ledger.toSorted());
            expect(home(result.after, sides.player).after).toEqual(result.after);
            touched.player.clear();
            sides.gm = result.after;
          }
        });
      }),
      { seed: 21, numRuns: 40 },
    );
  });

  test("changes nothing when an earlier version comes after a later one", () => {
    const first = edited(copyOf(WREN), (wren) => (wren.purse -= 20));
    const second = edited(first, (wren) => (wren.purse -= 5));
    const here = merge(merge(WREN, first).character, second).character;
    expect(here.purse).toBe(4975);
    expect(merge(here, first)).toMatchObject({ basis: "earlier version", character: here, taken: [] });
  });

  test("is told apart from a copy that was made at another time", () => {
    const early = edited(copyOf(WREN), (wren) => (wren.purse -= 20));
    const richer = { ...WREN, purse: 5100 };
    const late = edited(copyOf(richer), (wren) => (wren.purse -= 3));
    let here = richer;
    for (const copy of [late, early, late, edited(early, (wren) => (wren.purse -= 1))])
      here = merge(here, copy).character;
    expect(here.purse).toBe(5100 - 3 - 20 - 1);
  });

  test("finds its character after either side has renamed it", () => {
    const copy = edited(copyOf(WREN, "Wren's tab"), (wren) => (wren.name = "Wren the Bold"));
    expect(merge([KAY, WREN], copy).campaign.characters.map(({ name }) => name)).toEqual(["Kay", "Wren the Bold"]);
    const spent = edited(copyOf(WREN), (wren) => (wren.purse = 1));
    expect(merge([{ ...WREN, name: "Robin" }, KAY], spent).character).toMatchObject({ name: "Robin", purse: 1 });
  });
});

test("a new rank leaves the evening's wounds, money, loot and experience, and is priced and logged", () => {
  const evening = changed(KAY, (kay) => {
    Object.assign(kay, { wounds: 7, purse: 300, history: [{ when: "2026-03-01", skill: "Sword", from: 6, to: 6.1 }] });
    named(kay.skills, "Sword").rank = 6.1;
    kay.equipment.push({ name: "Silver cup" });
  });
  const result = merge(
    evening,
    edited(copyOf(KAY), (kay) => (named(kay.skills, "Riding").rank = 8)),
  );
  expect(result.taken).toEqual(["Riding: 2 → 8"]);
  expect(result.character).toMatchObject(changed(evening, (kay) => (named(kay.skills, "Riding").rank = 8)));
  // Rank 8 costs 20, and rank 2 cost 2.
  expect(result.cost).toMatch(/^The changes cost 18 skill points/);
  expect(result.warnings).toEqual([expect.stringMatching(/^The skill pool is overspent by/)]);
  expect(result.campaign.logs[0].rows).toMatchObject([
    { Evening: 1, Who: "Kay", "What happened": "Merged a copy. Riding: 2 → 8." },
  ]);
});

test("a merge into a campaign file is logged under the evening to come", () => {
  const logs = [{ rows: [{ Evening: 4, "What happened": "Evening 4 ends." }] }];
  const copy = edited(copyOf(KAY), (kay) => (named(kay.skills, "Riding").rank = 3));
  const { campaign } = mergeIntoCampaign({ characters: [KAY], logs }, [
    { kind: "campaign", campaign: copy, warnings: [] },
  ]);
  expect(campaign.logs[0].rows.map(({ Evening }) => Evening)).toEqual([4, 5]);
});

test("a typed rank that gets its line after it has come home is in the history once, and is not paid for", () => {
  const playing = { ...WREN, inPlay: true, awardedPoints: 1 };
  const typed = edited(copyOf(playing), (wren) => (named(wren.skills, "Sword").rank = 6));
  const first = merge(playing, typed);
  // Rank 6 costs 8, and rank 5 cost 6.
  expect(first.warnings).toEqual(["2 skill points did not come out of the awarded points, which stand at 1."]);
  const line = { when: "2026-03-09", skill: "Sword", from: 5, to: 6, cause: "Typed on the sheet" };
  const { history } = merge(
    first.character,
    edited(typed, (wren) => (wren.history = [line])),
  ).character;
  expect(history).toMatchObject([{ skill: "Sword", from: 5, to: 6 }]);
});

test("of a player's other tabs, a copy is named and left out, a new name is added, and a namesake is left alone", () => {
  const copy = edited(copyOf(WREN), (wren) => (wren.age = 30));
  const [wren] = copy.characters;
  const characters = [
    { ...wren, tab: "Wren (2)", age: 99 },
    { ...wren, tab: "Wren" },
    { ...KAY, age: 50 },
    { ...wren, name: "Owl", age: 2 },
  ];
  const { campaign, warnings } = merge([WREN, KAY], { ...copy, characters });
  expect(campaign.characters.map(({ age }) => age)).toEqual([30, undefined, 2]);
  expect(warnings).toContainEqual(expect.stringContaining('"Wren (2)"'));
});

test("money adds up from the starting sum of a purse that was left empty", () => {
  const start = Number(
    /: (\S+) →/.exec(
      merge(
        KAY,
        edited(copyOf(KAY), (kay) => (kay.purse = 1)),
      ).taken[0],
    )[1],
  );
  expect(start).toBeGreaterThan(1);
  const result = merge(
    { ...KAY, purse: start + 50 },
    edited(copyOf(KAY), (kay) => (kay.purse = start - 20)),
  );
  expect(result.taken).toEqual([`Purse: ${start + 50} → ${start + 30} (+50 here and -20 in the copy)`]);
});

test("what one side removed and the other changed is a clash, and clashes and losses come first", () => {
  const here = changed(WREN, (wren) => (named(wren.skills, "Lute").rank = 2.1));
  const copy = edited(copyOf(WREN), (wren) => {
    wren.stats.DEX++;
    wren.skills.pop();
    wren.equipment.pop();
    wren.history = [{ when: "2026-03-02", skill: "Lute", from: 2, to: 0 }];
  });
  expect(merge(here, copy).changes.map(({ kind, what }) => [kind, what])).toEqual([
    ["clash", "Lute"],
    ["loss", "Gear: Rope"],
    ["change", "DEX"],
  ]);
  const kept = merge(here, copy, ({ kind }) => (kind === "clash" ? "here" : undefined)).character;
  expect([named(kept.skills, "Lute").rank, kept.history]).toEqual([2.1, undefined]);
});

test("two rows of one item keep their own quantities, and a package that both took gives its gear once", () => {
  const scout = { ...samplePackages("Forest scout")[0], gear: [{ name: "Lantern" }] };
  const quivers = [
    { name: "Arrows", quantity: 20 },
    { name: "Arrows", quantity: 5, damage: "3d6" },
  ];
  const base = { ...WREN, equipment: quivers };
  const here = withPackage(
    changed(base, ({ equipment }) => (equipment[1].quantity = 9)),
    scout,
  );
  const copy = edited(copyOf(base), (wren) => {
    wren.equipment = [{ ...quivers[1], quantity: 4 }];
    Object.assign(wren, withPackage(wren, scout));
  });
  expect(merge(here, copy).character.equipment).toEqual([
    { name: "Arrows", quantity: 8, damage: "3d6" },
    { name: "Lantern", fromPackage: "Forest scout" },
  ]);
});

test("a card's supports stay switched off, whichever side did it", () => {
  const base = { ...WREN, actions: [{ skill: "Sword" }, { skill: "Lute" }] };
  const here = changed(base, ({ actions }) => (actions[0].supports = []));
  const copy = edited(copyOf(base), ({ actions }) => {
    actions[0].modifiers = 5;
    actions[1].supports = [];
  });
  const { character, taken } = merge(here, copy);
  expect(character.actions).toEqual([
    { skill: "Sword", supports: [], modifiers: 5 },
    { skill: "Lute", supports: [] },
  ]);
  expect(taken).toContain("Card: Lute, Supports: none → switched off");
});

test("sorted rows, spelt-out factors and a package's rows are no differences, and an empty rank stays empty", () => {
  const [given] = KAY.packages.flatMap(({ skills }) => skills).filter(({ name }) => !named(KAY.skills, name));
  const copy = edited(copyOf(KAY), (kay) => {
    kay.skills = [{ name: given.name, rank: 0 }, ...kay.skills.reverse()];
    delete named(kay.skills, "Sword").factor;
    kay.packages[0].skills.reverse();
    kay.equipment[0].quantity = 1;
    kay.actions[0].roll = 99;
    kay.wounds = 0;
    kay.age = 30;
  });
  const result = merge(KAY, copy);
  expect([result.taken, result.character.skills]).toEqual([["Age: none → 30"], KAY.skills]);
});

test("a changed note shows the changed words, and both sides' can be kept", () => {
  const tale = "She was born by the river in the year of the long frost, and has never once gone back there.";
  const base = { ...WREN, notes: tale };
  const here = { ...base, notes: `Owes the baron.\n${tale}` };
  const copy = edited(copyOf(base), (wren) => (wren.notes = `Fears dogs.\n${tale}`));
  const [{ here: mine, after }] = merge(here, copy).changes;
  expect([mine, after]).toEqual([
    expect.stringMatching(/^\[Owes the baron\]\..{0,30}…$/s),
    expect.stringMatching(/^\[Fears dogs\]\..{0,30}…$/s),
  ]);
  expect(merge(here, copy, () => "both").character.notes).toBe(`Owes the baron.\n${tale}\nFears dogs.`);
});

test("a character built in a kit is added, even beside an NPC of its name, and merged when it comes again", () => {
  const first = { ...sharedCopy(SETTING), characters: [WREN] };
  const [npc, wren] = merge({ ...KAY, name: "Wren", role: "NPC" }, first).campaign.characters;
  const again = merge(
    [npc, { ...wren, purse: 5050 }],
    edited(first, (own) => (own.purse = 4990)),
  );
  expect(again.campaign.characters).toMatchObject([{ stats: KAY.stats }, { purse: 5040 }]);
});

test("a new copy from the GM replaces the player's old one, and is the one that goes home next", () => {
  const atHome = edited(copyOf(WREN), (wren) => (wren.purse = 4980)).characters[0];
  const atTable = { ...WREN, purse: 5030, wounds: 4 };
  const renewed = merge(atHome, copyOf(atTable));
  expect(renewed).toMatchObject({ basis: "new copy", character: { purse: 5030, wounds: 4 } });
  expect(merge(atTable, { ...renewed.character, age: 30 }).taken).toEqual(["Age: none → 30"]);
});

describe("a file of unknown origin", () => {
  const here = { ...WREN, wounds: 3, awardedPoints: 2, ticked: ["Sword"] };

  test("has a tick for each difference, and what play has given is not ticked", () => {
    const file = changed({ ...WREN, purse: 10, notes: "Other." }, (wren) => {
      wren.stats.CON++;
      wren.skills = [skill("Sword", "PCF", 4), skill("Lute", "CTF", 3)];
      wren.equipment = [{ name: "Arrows", quantity: 20 }, { name: "Hat" }];
    });
    const { taken, character } = merge(here, file);
    expect(taken).toEqual([`CON: ${WREN.stats.CON} → ${WREN.stats.CON + 1}`, "Lute: 2 → 3", "Gear: Hat: none → × 1"]);
    expect(character).toMatchObject({ wounds: 3, purse: 5000, awardedPoints: 2, ticked: ["Sword"], notes: WREN.notes });
    expect([character.skills[0].rank, character.equipment]).toEqual([5, [...WREN.equipment, { name: "Hat" }]]);
    expect(merge(here, file, () => "file").character).toEqual(file);
  });

  test("leaves the skills and the height alone where it has neither, and does not speak of 66 inches", () => {
    const stats = Object.entries({ ...WREN.stats, STR: 15 }).map((pair) => pair.join(","));
    const csv = importFiles([{ name: "wren.csv", text: ["Name,Wren", ...stats].join("\n") }], DEFAULT_RULES);
    const { changes, character, warnings } = merge(here, csv, () => "file");
    expect(changes.map(({ what }) => what)).toEqual(["STR"]);
    expect(character).toEqual({ ...here, stats: { ...WREN.stats, STR: 15 } });
    expect(warnings.join()).not.toContain("66");
  });

  test("is what a copy with a damaged record counts as", () => {
    const copy = edited(copyOf(WREN), (wren) => (wren.records.copy.base = "?"));
    expect(merge(here, copy)).toMatchObject({ basis: "unknown origin", taken: [] });
  });
});

test("a skill that had only its package's rank is not said to have had none", () => {
  const raised = edited(copyOf(KAY), (kay) => kay.skills.push(skill("G:Fencing", "PCF", 5)));
  expect(merge(KAY, raised.characters[0]).taken).toContain("G:Fencing: no rank bought → 5");
});

test("a shared copy is read without a warning about the add-in's own field", () => {
  expect(read("campaign", copyOf(KAY)).warnings).toEqual([]);
});

import { createHeadlessGrid, type HeadlessGrid } from "../playground/headless";
import { handMoney } from "../src/actions/campaign/handouts";
import { refreshRoster } from "../src/actions/campaign/roster";
import { addCharacters } from "../src/actions/character/characters";
import { endEvening, rollEvening } from "../src/actions/character/experience";
import { harmEach, restParty } from "../src/actions/character/health";
import { rollCheck, rollGroup } from "../src/actions/character/rolls";
import { carryOver } from "../src/actions/fight/carry-over";
import { startFight } from "../src/actions/fight/encounters";
import { alreadyFightingWarnings } from "../src/actions/fight/entry-checks";
import { type OpenFight, openFight, runFight } from "../src/actions/fight/fights";
import { importAll } from "../src/actions/import/importing";
import { KAY } from "../src/character/library/characters";
import type { CampaignFile } from "../src/formats/json/schemas/campaign";
import { readDice, seededDie } from "../src/rules/core/dice";
import { indices } from "../src/sheets/core/cells";
import { campaignIn } from "../src/workbook/campaign-export";
import { takeSnapshot } from "../src/workbook/snapshot";
import type { Workbook } from "../src/workbook/workbook";
import { against, medianOf, type Row } from "./measure";
import { untilSettled } from "./subject";

const PARTY = indices(1, 6).map((number) => `Hero ${number}`);
const FIRST = "Hero 1";
const die = seededDie(1);

const ENTRANTS = PARTY.map((sheet, place) => ({
  sheet,
  side: place < 3 ? "Party" : "Foes",
  copies: 1,
  onOrders: true,
}));

const fightTabs = new Map<Workbook, string>();
const latestFight = (workbook: Workbook): Promise<OpenFight> => openFight(workbook, fightTabs.get(workbook) ?? "");

/** Each is done once an evening. */
const ACTIONS: Record<string, (workbook: Workbook) => Promise<unknown>> = {
  async "Starting a fight"(workbook) {
    await alreadyFightingWarnings(workbook, ENTRANTS);
    fightTabs.set(workbook, await startFight(workbook, "Fight", ENTRANTS));
  },
  "Playing it out": async (workbook) => runFight(workbook, await latestFight(workbook), seededDie(1)),
  "Carrying it over": async (workbook) => carryOver(workbook, await latestFight(workbook)),
  "One character's roll": (workbook) => rollCheck(workbook, FIRST, { what: "Knife" }, {}, die),
  "A group roll": (workbook) => rollGroup(workbook, PARTY, { what: "Stealth" }, new Map(), die),
  "Damage to one character": (workbook) =>
    harmEach(workbook, [FIRST], { kind: "Damage", mental: false, absorbed: false }, readDice("2", "Damage"), die),
  "Sharing out money": (workbook) => handMoney(workbook, undefined, PARTY, 60),
  // So many healing points keep the party fit for the next fight.
  "A rest": (workbook) =>
    restParty(workbook, PARTY, { kind: "sleep", hours: 48, meals: [], healingPoints: 200, healthSaves: 0 }, die),
  "Ending the evening": async (workbook) =>
    endEvening(workbook, await rollEvening(workbook, PARTY, () => undefined, die)),
};

/** A campaign after one evening with a fight, in which each character used four skills. */
async function firstEvening(): Promise<CampaignFile> {
  const grid = createHeadlessGrid();
  const { workbook } = grid;
  const ticked = ["Sword", "Parry", "Awareness"];
  await addCharacters(
    workbook,
    PARTY.map((name) => ({ ...KAY, name, inPlay: true, ticked })),
  );
  await refreshRoster(workbook);
  for (const action of Object.values(ACTIONS)) await action(workbook);
  await grid.settle();
  const { campaign } = campaignIn(await takeSnapshot(workbook, { all: true, formats: true }));
  grid.dispose();
  return campaign;
}

/** That evening's history and log over and over, and its fight every other week. Playing them all would take too long. */
async function afterEvenings(
  count: number,
  { characters, logs = [], fights = [], ...rest }: CampaignFile,
): Promise<HeadlessGrid> {
  const evenings = indices(1, count);
  const campaign = {
    ...rest,
    characters: characters.map((one) => ({ ...one, history: evenings.flatMap(() => one.history ?? []) })),
    logs: logs.map((log) => ({
      ...log,
      rows: evenings.flatMap((Evening) => log.rows.map((row) => ({ ...row, Evening }))),
    })),
    fights: indices(1, Math.ceil(count / 2)).flatMap((number) =>
      fights.map((fight) => ({ ...fight, tab: `Fight ${number}` })),
    ),
  };
  const grid = createHeadlessGrid();
  await importAll(grid.workbook, [{ kind: "campaign", campaign, warnings: [] }]);
  return grid;
}

/** Plays `runs` evenings from the tenth and from the last, by turns so that both meet the same load on the machine. */
export async function twoYears(last: number = 100, runs: number = 9): Promise<Row[]> {
  const campaign = await firstEvening();
  const grids = [await afterEvenings(last - 1, campaign), await afterEvenings(9, campaign)];
  const timed = Object.entries(ACTIONS).map(([name, action]) => ({
    name,
    action,
    times: grids.map((): number[] => []),
  }));
  for (let run = 0; run < runs; run++) {
    for (const { action, times } of timed)
      for (const [index, grid] of grids.entries())
        times[index]?.push(await untilSettled(grid, () => action(grid.workbook)));
  }
  for (const grid of grids) grid.dispose();
  return Promise.all(
    timed.map(async ({ name, times }): Promise<Row> => {
      const medians = await Promise.all(times.map((each) => medianOf(runs, (run) => each[run] ?? NaN)));
      return [`${name} on evening ${last}, against evening 10`, "1.3 times", against(...medians)];
    }),
  );
}

import { KAY, SAMPLE_CHARACTERS } from "../../character/library/characters";
import { SAMPLE_FOES } from "../../character/library/foes";
import { generateNpcs } from "../../character/library/npc";
import { samplePackages } from "../../character/library/packages";
import type { Character } from "../../character/model/character";
import type { ListedCells } from "../../formats/json/schemas/listing";
import { findByName, sameName } from "../../input/names";
import { isFantasy } from "../../rules/building/pools";
import { DEFAULT_RULES } from "../../rules/house/house-rules";
import { type AnalysisSubjects, planAnalysisSheet } from "../../sheets/analysis";
import type { Link } from "../../sheets/character/link";
import { linksIn } from "../../sheets/listing/linked-rows";
import { FIRST_PARTY } from "../../sheets/party/plan";
import type { Progress } from "../../workbook/transaction/commit";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { draftCharacters } from "../character/characters";
import { definedNameOf } from "../packages/defined-names";
import { draftPackage } from "../packages/packages";
import { draftFoes, sampleFoes } from "./foes";
import { draftRoster, ROSTER_KINDS } from "./roster";

const HEROES = "Travellers";
const ANALYSIS = "Analysis";

/** Some sample characters start wounded or tired, so that the roster has something to show. */
const STARTING_CONDITIONS: Record<string, Partial<Character>> = {
  Brannoc: { wounds: 14, endSpent: 12, ext: 9 },
  Ilsabet: { menSpent: 30, mext: 8 },
};

interface SampleMember {
  character: Character;
  cells: ListedCells;
}

function npc(name: string, seed: number, packages: string[], cells: ListedCells): SampleMember[] {
  const order = { name, seed, count: 1, campaign: "low fantasy", packages: samplePackages(...packages) } as const;
  return generateNpcs(order, DEFAULT_RULES).map((character) => ({ character, cells: { Status: "active", ...cells } }));
}

function sampleMembers(): SampleMember[] {
  const heroes = SAMPLE_CHARACTERS.filter(({ campaign }) => isFantasy(campaign)).map((hero, index) => ({
    character: { ...hero, inPlay: true, ...STARTING_CONDITIONS[hero.name] },
    cells: { Group: HEROES, Status: "active", Player: `Player ${index + 1}` },
  }));
  return [
    ...heroes,
    ...npc("Gate guard", 1, ["River town", "Town guard"], { Group: "Town", Status: "away" }),
    ...npc("Bandit", 2, ["Hill clans", "Fencing"], {
      Group: "Ford gang",
      Notes: "Waits at the ford. Try three in a fight.",
    }),
    ...npc("Hedge witch", 3, ["Hill clans", "Mage's apprentice"], {
      Group: "Ford gang",
      Notes: "Attacks with a spell.",
    }),
  ];
}

function draftAnalysis(draft: Draft, hero: Link | undefined, packages: AnalysisSubjects["packages"]): void {
  if (!hero || findByName(draft.snapshot.entries, ANALYSIS)) return;
  const attacker = { name: hero.name, definedName: draft.namesFor(hero.sheet, hero.name).short };
  const foes = SAMPLE_FOES.map(({ name }) => name);
  draft.add(planAnalysisSheet(draft.claimSheetName(ANALYSIS), { attacker, foes, packages }));
}

/** A sample that already has a sheet, as Kay has in the playground, stays as it is and joins the roster. */
export function addSampleCampaign(workbook: Workbook, onProgress?: Progress): Promise<void> {
  return transact(
    workbook,
    { kinds: ["character", "foes", ...ROSTER_KINDS] },
    (draft, snapshot) => {
      draft.describe("the sample campaign");
      const members = sampleMembers();
      const existing = linksIn(draft);
      const newcomers = members.map(({ character }) => character).filter(({ name }) => !findByName(existing, name));
      const links = [...existing, ...draftCharacters(draft, newcomers)];
      const rows = members.map(({ character, cells }) => ({ sheet: findByName(links, character.name)?.sheet, cells }));
      const isNew = snapshot.namesOf("roster").length === 0;
      const { sheet } = draftRoster(draft, links, {
        roster: { content: { rows } },
        party: isNew ? { content: { ...FIRST_PARTY, group: HEROES } } : undefined,
      });
      draftFoes(draft, { content: sampleFoes() });
      const packages = samplePackages("Town guard", "Fencing", "Forest scout").flatMap((design) => {
        const existingTab = snapshot.namesOf("package").find((tab) => sameName(tab, design.name));
        const definedName = existingTab
          ? definedNameOf(snapshot.outline, existingTab)
          : draft.namesFor(draftPackage(draft, design), design.name).short;
        return definedName ? { name: design.name, definedName } : [];
      });
      draftAnalysis(draft, findByName(links, KAY.name), packages);
      if (isNew) draft.add([{ type: "move sheet", sheet, to: 0 }]);
      draft.show(sheet);
    },
    onProgress,
  );
}

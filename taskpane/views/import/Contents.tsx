import { type ReactElement, useState } from "react";
import { evaluate } from "../../../src/character/evaluate/evaluate";
import { type Item, itemLabel, type PackageSkill } from "../../../src/character/model/character";
import { summarisePackage } from "../../../src/character/packages/packages";
import { problemsOf } from "../../../src/character/report/problems";
import { withOwnFactors } from "../../../src/formats/import";
import type { Imported, ImportedCampaign, ImportedCharacter, ImportedPackage } from "../../../src/formats/imported";
import { ruleBookOf } from "../../../src/formats/json/schemas/campaign";
import { type OwnFactor, settleFactors } from "../../../src/formats/played/own-factors";
import { attempt, InputError } from "../../../src/input/errors";
import { counted, listed } from "../../../src/input/wording";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { rulesOf } from "../../../src/rules/house/rule-book";
import { CharacterSummary } from "../../components/CharacterSummary";
import { Notice } from "../../components/feedback";
import { Bullets, Hint, Table } from "../../components/layout";
import { OwnFactorChoice, StoredDifferences } from "./PlayedDetails";

interface ContentsProps<Kind extends Imported = Imported> {
  imported: Kind;
  rules: HouseRules;
  /** The names of the characters that the workbook lacks. The others are shown as merges. */
  newcomers: readonly string[];
  isReturnedCopy: boolean;
  onChange: (imported: Imported) => void;
}

function Gear({ items = [] }: { items?: readonly Item[] }): ReactElement | null {
  return items.length > 0 ? <Hint>Gear: {items.map(itemLabel).join("; ")}.</Hint> : null;
}

function CharacterContents({
  imported,
  rules: own,
  newcomers,
  onChange,
}: ContentsProps<ImportedCharacter>): ReactElement {
  const { character, warnings, played, ruleBook } = imported;
  const rules = ruleBook ? rulesOf(ruleBook) : own;
  const ownFactors = played?.ownFactors ?? [];
  const [refusal, setRefusal] = useState<string>();
  const settled = attempt(() => settleFactors(character, ownFactors, rules));
  if (settled instanceof InputError) return <Notice intent="error">{settled.message}</Notice>;
  const evaluated = evaluate(settled.character, settled.rules);
  const problems = problemsOf(evaluated);
  function choose(chosen: OwnFactor): void {
    const factors = ownFactors.map((factor) => (factor.code === chosen.code ? chosen : factor));
    const next = attempt(() => withOwnFactors(imported, factors, rules));
    setRefusal(next instanceof InputError ? next.message : undefined);
    if (!(next instanceof InputError)) onChange(next);
  }
  return (
    <>
      {played && (
        <Notice intent="info">This is a player's own workbook. Figures that will differ are listed below.</Notice>
      )}
      {newcomers.includes(character.name) ? (
        <>
          <CharacterSummary evaluated={evaluated} problems={warnings} />
          <Gear items={character.equipment} />
        </>
      ) : (
        // Hide problems such as a missing height, since the existing character may supply it.
        <Warnings warnings={warnings.filter((warning) => !problems.includes(warning))} />
      )}
      {ownFactors.map((factor) => (
        <OwnFactorChoice key={factor.code} factor={factor} rules={rules} onChange={choose} />
      ))}
      <Notice intent="error">{refusal}</Notice>
      {played && <StoredDifferences stored={played.stored} evaluated={evaluated} />}
    </>
  );
}

function Warnings({ warnings }: Pick<Imported, "warnings">): ReactElement | null {
  return warnings.length > 0 ? <Bullets label="Warnings" items={warnings} /> : null;
}

function withHelpers({ name, general, secondaries = [] }: PackageSkill): string {
  const helpers = [general ?? [], secondaries].flat();
  return helpers.length > 0 ? `${name}, with ${listed(helpers)}` : name;
}

function PackageContents({
  imported: { skillPackage, warnings, ruleBook },
  rules,
}: ContentsProps<ImportedPackage>): ReactElement {
  return (
    <div className="card stack">
      <h3>{skillPackage.name}</h3>
      <Hint>
        {skillPackage.type} · costs {summarisePackage(skillPackage, ruleBook ? rulesOf(ruleBook) : rules).cost}
      </Hint>
      <Table
        caption="Skills"
        headers={["Skill", "Rank"]}
        rows={skillPackage.skills.map((skill) => [withHelpers(skill), skill.rank])}
      />
      <Gear items={skillPackage.gear} />
      <Warnings warnings={warnings} />
    </div>
  );
}

function CampaignContents({ campaign, warnings }: ImportedCampaign): ReactElement {
  const counts = {
    character: campaign.characters.length,
    package: campaign.packages?.length,
    fight: campaign.fights?.length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count ? counted(count, noun) : []));
  return (
    <div className="card stack">
      <h3>A campaign</h3>
      <p>It holds {listed(parts) || "no characters"}.</p>
      <Warnings warnings={warnings} />
    </div>
  );
}

/** Only the characters are imported from a player's copy. */
function ReturnedCopyContents({
  imported: { campaign, warnings },
  newcomers,
}: ContentsProps<ImportedCampaign>): ReactElement {
  const rules = rulesOf(ruleBookOf(campaign));
  const arriving = campaign.characters.filter(({ name }) => newcomers.includes(name));
  return (
    <>
      {arriving.map((character, index) => {
        const evaluated = evaluate(character, rules);
        return <CharacterSummary key={index} evaluated={evaluated} problems={problemsOf(evaluated)} />;
      })}
      <Warnings warnings={warnings} />
      <Hint>Only characters are taken from a player's copy. Your packages and other sheets stay as they are.</Hint>
    </>
  );
}

/** What one file holds. */
export function Contents({ imported, ...props }: ContentsProps): ReactElement {
  if (imported.kind === "character") return <CharacterContents imported={imported} {...props} />;
  if (imported.kind === "package") return <PackageContents imported={imported} {...props} />;
  return props.isReturnedCopy ? (
    <ReturnedCopyContents imported={imported} {...props} />
  ) : (
    <CampaignContents {...imported} />
  );
}

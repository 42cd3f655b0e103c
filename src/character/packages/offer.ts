import type { CampaignLevel } from "../../rules/building/pools";
import type { SkillPackage } from "../model/character";

export interface Audience {
  /** Left out, packages of every level count. */
  campaign?: CampaignLevel;
  /** Leaves out what is for the GM only. */
  players?: boolean;
}

export function isOffered({ offeredIn = [], gmOnly }: SkillPackage, { campaign, players }: Audience): boolean {
  if (players && gmOnly) return false;
  return !campaign || offeredIn.length === 0 || offeredIn.includes(campaign);
}

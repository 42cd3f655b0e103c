// The hints shown beside the details.

export const TYPED_AT_THE_TOP = "Grey values are typed at the top of the sheet";
export const OPEN_ROWS_HINT = "A negative level is a disadvantage";

export const DETAIL_HINTS: Readonly<Record<string, string>> = {
  campaign: "Sets the skill pool",
  inPlay: "Ends the budget warnings",
  height: "Or 5'8\", or 173 cm",
  weightDiff: "Over the usual weight",
  weight: "Replaces the usual weight",
  maturity: "For the skill pool",
  statPointsExchanged: "Negative buys stat points",
  defPerception: "Combat Perception if empty",
  mdfPerception: "Magical Perception if empty",
  mapSkill: "Magical Perception if empty",
  nativeLanguage: "The skill that gets +30",
  nativeCulture: "The skill that gets +30",
  nativeWriting: "The skill that gets +15",
  nativeStreetwise: "The skill that gets +15",
  restHours: "Left over from earlier rest",
  awardedPoints: "Given by the GM in play",
};

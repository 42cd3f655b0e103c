/** The rectangle that bt_Kay covers on a layout 2 sheet. It is released, so nothing here may change. */
export const LAYOUT_2_INPUTS = {
  top: "Bardic Tales inputs",
  topRows: [
    ["name"],
    ["STR", "CON", "DEX", "AGL", "BLD", "AUR", "DRV", "DSC", "INT"],
    ["wounds", "powWounds", "endSpent", "menSpent", "purse"],
  ],
  cardColumns: 9,
  skillColumns: 14,
  skillsEnd: "End of the skill list",
  gearTitle: "Weapons, armour and gear",
  gearEnd: "End of the gear",
  statsHeader: ["Stats and details"],
  sections: [
    "Who and where",
    "Stats",
    "Body and background",
    "Wounds and fatigue",
    "Skills you name",
    "Packages, advantages, adjustments",
  ],
  statsEnd: "End of the details",
} as const;

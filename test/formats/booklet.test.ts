import { samplePackages } from "../../src/character/library/packages";
import { bookletOf } from "../../src/formats/pages/booklet";
import { STANDARD_RULE_BOOK } from "../../src/rules/house/rule-book";
import { skill } from "../support/characters";

const WHALER = {
  name: "Whaler <b>",
  type: "educational",
  description: "Three years at sea.",
  requirements: [{ name: "STR", level: 14 }],
  offeredIn: ["low fantasy"],
  skills: [skill("Harpoon", undefined, 5, { secondaries: ["Sailing"] }), skill("Sailing", undefined, 3)],
  gear: [{ name: "Harpoon", quantity: 2, damage: "3d6" }],
};
const { Weapons, Skills } = STANDARD_RULE_BOOK.tables;
const textOf = (page) =>
  page
    .replace(/.*<body>/s, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");

test("the booklet has each offered package at the house price, then own skills, equipment and changed rules", () => {
  const page = bookletOf({
    characters: [],
    packages: [WHALER, { ...samplePackages("Cutpurse")[0], gmOnly: true }],
    rules: { "Stat pool": 120, "Price of rank 5": 5 },
    tables: { Weapons: [["Harpoon", "2d8", 12], ...Weapons], Skills: [["Harpoon", "MCF"], ...Skills] },
  });
  const inOrder = [
    "Educational packages",
    // Harpoon 5 costs 5 here, and Sailing 3 costs 3.
    "Whaler &#60;b&#62; 4 points, worth 8 Three years at sea. Harpoon 5 with Sailing Sailing 3",
    "Gear: Harpoon × 2 (damage 3d6). Requires: STR 14. Offered in: low fantasy.",
    "Skills of this setting Skill Factor Harpoon MCF",
    "Weapon Damage WSD Harpoon 2d8 12",
    "Stat pool 120 117",
  ];
  const text = textOf(page);
  expect(inOrder.filter((part) => !text.includes(part))).toEqual([]);
  expect(inOrder.toSorted((first, second) => text.indexOf(first) - text.indexOf(second))).toEqual(inOrder);
  expect(text).not.toMatch(/Cutpurse|Professional|Sword/);
});

test("a setting with nothing of its own says so", () => {
  expect(textOf(bookletOf({ characters: [] }))).toMatch("has no packages of its own");
});

import type { PartyContent } from "../../formats/json/schemas/party";
import type { SheetDescriptor } from "../core/descriptor";
import { namedLinks } from "../listing/linked-rows";
import { computedOnParty } from "./formulas";
import { PARTY_LAYOUT_1 } from "./layout-1";
import { planPartySheet } from "./plan";
import { readPartySheet } from "./read";

export const PARTY_SHEET: SheetDescriptor<PartyContent> = {
  kind: "party",
  read: readPartySheet,
  older: { 1: PARTY_LAYOUT_1 },
  plan: (name, content, around) => planPartySheet(name, content, namedLinks(around), around.sheetsOf("roster")[0]),
  computed: computedOnParty,
};

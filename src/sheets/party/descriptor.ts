import type { PartyContent } from "../../formats/json/schemas/party";
import type { SheetDescriptor } from "../core/descriptor";
import { namedLinks } from "../listing/linked-rows";
import { computedOnParty } from "./formulas";
import { OLDER_PARTIES } from "./older";
import { planPartySheet } from "./plan";
import { readPartySheet } from "./read";

export const PARTY_SHEET: SheetDescriptor<PartyContent> = {
  kind: "party",
  read: readPartySheet,
  older: OLDER_PARTIES,
  plan: (name, content, context) => planPartySheet(name, content, namedLinks(context), context.sheetsOf("roster")[0]),
  computed: computedOnParty,
};

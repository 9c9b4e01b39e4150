import { catalogue } from "@romp/shared/words/catalogue";

/** For a party of more than eight. */
export const crowdWords = catalogue("crowd", {
  findMe: "Find me",
  findMeAt: "Find me: number {seat, number}",
  where:
    "Row {row, number} of {rows, number} from the back, {column, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} from the left",
  allTaken: "All taken",
  more: "+{count, number}",
  upTo: "Up to {max, number}",
  page: "{from, number}–{to, number} of {count, number}",
});

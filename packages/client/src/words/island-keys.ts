import { catalogue } from "@romp/shared/words/catalogue";

/** The big screen's page about its island. */
export const islandKeyWords = catalogue("islandKeys", {
  none: "This screen has no island yet. Choose Island, and it will open the same one every time.",
  kept: "This screen opens {name}, whoever is host.",
  keyMeans: "A phone with a key can rename it, export it, delete it, or move it to an account.",
  give: "Give {name} a key",
  giveAdult: "Give the phone in charge a key",
  noPhone: "No phone is host",
  given: "Done. On that phone, look under Host, More, Islands.",
});

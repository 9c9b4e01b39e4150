import { catalogue } from "@romp/shared/words/catalogue";

export const devWords = catalogue("dev", {
  title: "Romp for makers",
  game: "Game",
  cup: "Party Cup",
  display: "The big screen",
  phone: "Phone {number}",
  addPhone: "Add a phone",
  removePhone: "Remove phone {number}",
  remove: "Remove",
  notLoaded: "“{folder}” did not load",
  editNotLoaded: "The last edit to “{folder}” did not load, so the version before it is running",
  threw: "{screen} threw an error",
  dismiss: "Dismiss",
});

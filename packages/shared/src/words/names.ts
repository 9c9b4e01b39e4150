import { catalogue } from "./catalogue.ts";

/** The names that Romp hands out. `moods` and `snacks` are lists, with commas between. */
export const nameWords = catalogue("names", {
  moods: "Jolly, Zippy, Brave, Lucky, Cosy, Witty, Bouncy, Mighty, Fizzy, Merry, Dizzy",
  snacks: "Mango, Waffle, Pickle, Noodle, Muffin, Taco, Peach, Bagel, Olive, Pretzel",
  person: "{mood} {snack}",
  bot: "Robo {snack}",
  screen: "A screen",
  world: "Our world",
  home: "Our island",
});

/** The cast, shared by every game. What a hero is good at is each game's own business. */
export const HEROES = {
  zip: { name: "Zip", kind: "fox", color: "#ff7a2f" },
  hopper: { name: "Hopper", kind: "frog", color: "#4ccb5a" },
  tuck: { name: "Tuck", kind: "penguin", color: "#4d94ff" },
  bolt: { name: "Bolt", kind: "robot", color: "#22d3d0" },
  bruno: { name: "Bruno", kind: "bear", color: "#f75a4e" },
  inky: { name: "Inky", kind: "octopus", color: "#b07cff" },
  clover: { name: "Clover", kind: "rabbit", color: "#ff8cc6" },
  sunny: { name: "Sunny", kind: "chick", color: "#ffd23e" },
} as const;

export type HeroId = keyof typeof HEROES;

export const HERO_IDS = Object.keys(HEROES) as HeroId[];

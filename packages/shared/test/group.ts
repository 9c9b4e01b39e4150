import { Offer } from "../src/games/offer.ts";
import { defineGame } from "../src/kit/index.ts";
import { Table } from "./table.ts";

const FIRST_NAMES = ["Ivy", "Max", "Leo", "Zoe", "Sam", "Ada"];
export const NAMES = Array.from({ length: 40 }, (_, index) => FIRST_NAMES[index] ?? `Pupil ${index + 1}`);

/** Everyone ducks, and whoever also jumps wins. It is over at once, so that a test can play hundreds. */
const hop = defineGame({
  id: "hop",
  words: { title: () => "Hop", blurb: () => "Jump" },
  players: { min: 1, max: 40 },
  moves: ["jump", "duck"],
  effort: "lively",
  seconds: 0.1,
  setup: () => ({}),
  player: () => ({ jumps: 0 }),
  step(_, { players }) {
    for (const player of players) player.jumps += Number(player.input.jump);
  },
  score: ({ jumps }) => jumps,
  bot: () => ({ duck: true }),
});

/** A table with a list of people, and some phones for them to share. */
export class Group extends Table {
  constructor({ people, phones, ...setup }) {
    const offer = new Offer();
    offer.replace([hop]);
    super({ game: hop, offer, ...setup });
    if (people > 0) this.host("add_people", { names: NAMES.slice(0, people) });
    for (let count = 0; count < phones; count++) this.join();
  }

  get phones() {
    return this.lobby.slots.flatMap(({ playerId, connected, bot }) => (connected && !bot ? playerId : []));
  }

  get holders() {
    return this.lobby.slots.flatMap(({ name, bot }) => (bot ? [] : name));
  }

  host = (type, data?) => this.send(this.display, type, data);
  idOf = (name) => this.lobby.people.find((person) => person.name === name).personId;

  /** Plays the game under way to its results. Gives the names of those who played. */
  finish(...winners) {
    const players = this.session.seats.filter(({ playing, bot }) => playing && !bot);
    for (const { playerId, name } of players) this.send(playerId, winners.includes(name) ? "phone:jump" : "phone:duck");
    const names = players.map(({ name }) => name);
    while (this.session.play) this.jump(34);
    return names;
  }

  playMatch(...winners) {
    this.ready(...this.phones);
    this.jump(8000);
    return this.finish(...winners);
  }

  /** A match and its results, after which the next people have been called. */
  playTurn(...winners) {
    const names = this.playMatch(...winners);
    this.jump(20_000);
    return names;
  }
}

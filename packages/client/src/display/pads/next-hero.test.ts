import { HERO_IDS } from "@romp/shared/heroes";
import { expect, test } from "vitest";
import { lobbyOf, seat } from "../../../test/sample-lobby.ts";
import { nextHero } from "./next-hero.ts";

test("changing hero skips the taken ones and wraps round", () => {
  const lobby = lobbyOf([seat("Ada", { heroId: "zip" }), seat("Bo", { heroId: "sunny" })]);
  expect(nextHero(lobby, null)).toBe("hopper");
  expect(nextHero(lobby, "sunny")).toBe("hopper");
});

test("with no hero free it takes a bot's, and in a crowded world it repeats one", () => {
  const cast = (botHero?: string) =>
    HERO_IDS.map((heroId) => seat(heroId, { heroId, bot: heroId === botHero ? "easy" : null }));
  expect(nextHero(lobbyOf(cast("inky")), "zip")).toBe("inky");
  expect(nextHero(lobbyOf(cast()), "zip")).toBe("hopper");
});

import { describe, expect, test } from "vitest";
import { GAME_MS, MADE_UP_GAMES } from "../../../shared/test/cup-table.ts";
import { DOORS, getReady } from "../../test/clients.ts";
import { newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";
import { joinCrowd } from "../cli/fakes/crowd.ts";

async function serverOfMadeUpGames() {
  const server = await startTestServer();
  server.services.offer.replace(MADE_UP_GAMES.slice(0, 7));
  return server;
}

describe.each(DOORS)("at the %s door", (door) => {
  test("a Cup is played to its finale, which a returning phone gets too", async () => {
    const server = await serverOfMadeUpGames();
    const display = await server.display(door, { game: "cup" });
    const phone = await server.phone(display, door);
    await phone.ask("set_option", { name: "rounds", value: "3" });
    await getReady(phone);
    await server.advance(8000 + 2 * GAME_MS);
    for (const round of [2, 3]) {
      const game = phone.lobby.cup.choices[1];
      expect(await phone.ask("vote_game", { game })).toBeUndefined();
      await display.sync();
      expect(display.lobby.cup).toMatchObject({ stage: "vote", votes: [0, 1, 0], waitingFor: null });
      await server.advance(8000);
      await getReady(phone);
      await server.advance(3000 + 2 * GAME_MS);
      expect(display.all("game_started")[round - 1]).toEqual({ game });
      expect(display.last("game:state").players).toHaveLength(4);
    }
    expect(display.lobby).toEqual(server.roomOf(display).sync.lobby);
    expect(display.last("cup:over").standings.at(-1)).toMatchObject({ playerId: phone.id, award: { id: "watched" } });
    const reloaded = await server.phone(display, door, { token: phone.welcome.token });
    expect(await reloaded.until(() => reloaded.last("cup:over"))).toEqual(display.last("cup:over"));
  });

  test("a party is a Cup only when asked, and the host can go between the Cup, one game and a world", async () => {
    const server = await startTestServer();
    const island = await newIsland(server, await register(server));
    const display = await server.display(door);
    expect(display.lobby).toMatchObject({ game: "dash", cup: null });
    for (const single of [{ game: "dash" }, island]) {
      await display.ask("select_game", { game: "cup" });
      expect(display.lobby).toMatchObject({ game: "dash", cup: { round: 1, rounds: 5, choices: [] } });
      await display.ask("select_game", single);
      expect(display.lobby).toMatchObject({ game: single.game, cup: null });
    }
    await display.ask("select_game", { game: "cup" });
    expect(display.lobby).toMatchObject({ worldId: null, cup: { stage: "opening" } });
  });
});

test("a fake crowd votes and gets ready, so its next round comes early", async () => {
  const server = await serverOfMadeUpGames();
  const display = await server.display("ws", { game: "cup" });
  const { room } = await joinCrowd(server.url, display.welcome.sessionId, 2);
  room.send("select_hero", { heroId: "zip" });
  room.send("set_ready", { ready: true });
  await display.until(({ lobby }) => lobby.phase === "countdown");
  await server.advance(8000 + 2 * GAME_MS);
  await display.until(({ lobby }) => lobby.cup.votes[2] === 1);
  await server.advance(8000);
  await display.until(({ lobby }) => lobby.cup.stage === "card" && lobby.secondsLeft === 3);
  await server.advance(3000 + 2 * GAME_MS);
  expect(display.lobby.cup.roundsScored).toBe(2);
  await room.leave();
});

import { expect, onTestFinished } from "vitest";
import { inPhase } from "../harness/party.ts";
import { dropIn, newIsland, register } from "../packages/server/test/islands.ts";
import { startProxy } from "../packages/server/test/proxy.ts";
import { button, expectOverlay, hero, nameField, startRoom } from "./controller-room.ts";
import { startRoom as startDisplayRoom } from "./display-room.ts";
import { visit } from "./island-page.ts";
import { startParty, test } from "./support/browser-test.ts";
import { drawSparingly } from "./support/thrift.ts";

const MINUTE_MS = 60_000;
const RETURNS = Number(process.env.RETURNS ?? 4);

test("a phone that reloads or is cut off while it walks on Island walks on, and still sees its friend", async () => {
  const party = await startParty();
  const display = await party.server.display("ws", await newIsland(party.server, await register(party.server)));
  const proxy = await startProxy(party.server.port);
  onTestFinished(() => proxy.close());
  const page = await party.openPhone(`${proxy.url}/play/${display.welcome.sessionId}`, {
    viewport: { width: 400, height: 400 },
    before: (it) => it.addInitScript(drawSparingly),
  });
  await visit(page);
  await dropIn(await party.server.phone(display, "ws", { name: "Pip" }));
  const returns = () => display.all("phone:status").filter(({ connected }) => connected).length;

  for (let turn = 0; turn < RETURNS; turn++) {
    // A page that hears nothing of its own steps stops after 4 m.
    const [key, side] = turn % 2 ? ["ArrowLeft", -1] : ["ArrowRight", 1];
    const before = returns();
    await page.keyboard.down(key);
    if (turn % 4 < 2) await page.reload();
    else proxy.cut();
    await display.until(() => returns() > before);
    await expectOverlay(page);
    await page.locator(".island-name", { hasText: "Pip" }).waitFor({ state: "attached" });
    const walkOn = () => page.keyboard.down(key).then(() => display.last("game:state").players[0].x * side);
    await page.keyboard.up(key);
    await expect.poll(walkOn, { timeout: 20_000 }).toBeGreaterThan(2.5);
    await page.keyboard.up(key);
  }
});

test("a guest removed while offline is told, and only asking seats them again", async () => {
  const room = await startRoom();
  const proxy = await room.proxy();
  await room.extra("Bo");
  const page = await room.join("Ada", "Zip", { via: proxy.url });
  proxy.cut({ refuse: true });
  await expect.poll(() => room.slot("Ada").connected).toBe(false);
  await room.display.ask("kick_player", { playerId: room.slot("Ada").playerId });
  proxy.resume();
  await expectOverlay(page, "Removed by the host");
  await page.reload();
  await expectOverlay(page, "Removed by the host");
  expect(room.names()).toEqual(["Bo"]);
  await button(page, "Join again").tap();
  await expect.poll(room.names).toEqual(["Bo", "Ada"]);
});

test("a second Alice is told her number, sees the last call, and is waited for while she sets the camera up", async () => {
  const room = await startRoom();
  const first = await room.join("Alice", "Zip");
  const second = await room.open();
  await nameField(second).fill("Alice");
  await nameField(second).press("Enter");
  await second.getByText("There's another").waitFor();
  await expect.poll(room.names).toEqual(["Alice", "Alice 2"]);

  await button(first, "Ready").tap();
  await second.getByText("Starting in 30. Quick, pick your hero!").waitFor();
  await hero(second, "Tuck").tap();
  await button(second, "Use camera").tap();
  await expect.poll(() => room.slot("Alice 2").settingUp).toBe(true);
  await second.goto("about:blank");
  await room.server.advance(MINUTE_MS + 100);
  await first.getByText("Starting in 60").waitFor();
  await room.server.advance(MINUTE_MS + 100);
  await inPhase(first, "playing");
});

test("a keyboard player is told of dozing off, gets their hero back, and the next party is set up like this one", async () => {
  const { page, server, session } = await startDisplayRoom({ path: "/?players=3" });
  const guide = page.locator(".pad-guide");
  await page.keyboard.press("Enter");
  await guide.getByText("Ready").waitFor();
  const watcher = await server.watcher(session);
  const seated = await watcher.until(({ lobby }) => lobby.slots.find(({ heroId }) => heroId));
  await server.advance(14 * MINUTE_MS + 100);
  await guide.getByText("Still there?").waitFor();
  await server.advance(MINUTE_MS);
  await guide.getByText("You dozed off").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => watcher.lobby.slots[0]).toEqual(seated);
  await guide.getByText("Leave").waitFor();

  const host = await server.phone(session, "ws", { token: server.roomOf(watcher).session.seats[0].token });
  host.send("set_player_count", { playerCount: 2 });
  host.send("set_option", { name: "difficulty", value: "hard" });
  host.send("add_bot", { skill: "easy" });
  host.send("set_code_hidden", { hidden: true });
  await page.getByText("Code hidden").waitFor();
  host.send("set_admission", { admission: "locked" });
  host.send("leave");
  await expect.poll(server.sessionIds).toEqual([expect.not.stringContaining(session.sessionId)]);
  const [sessionId] = await server.sessionIds();
  expect(server.roomOf({ welcome: { sessionId } }).session).toMatchObject({
    admission: "locked",
    codeHidden: true,
    playerCount: 2,
    options: { difficulty: "hard" },
    seats: [{ bot: "easy" }],
  });
  await page.getByText("Party locked").waitFor();
});

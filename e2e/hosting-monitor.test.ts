import { expect } from "vitest";
import { getReady } from "../packages/server/test/clients.ts";
import { startParty, test } from "./support/browser-test.ts";

test("the monitor lists each party, inspects one, and closes it without disturbing another", async () => {
  const party = await startParty();
  const { server } = party;
  const waiting = await server.display("colyseus");
  const phones = [
    await server.phone(waiting, "colyseus", { name: "<b>Ann</b>" }),
    await server.phone(waiting, "ws", { name: "Bo" }),
  ];
  const racing = await server.display("ws", { playerCount: 1 });
  const racer = await server.phone(racing);
  await getReady(racer);
  await racing.until(({ lobby }) => lobby.phase === "playing");

  const httpCredentials = { username: "admin", password: "test-password" };
  const page = await party.openDisplay("/colyseus", { httpCredentials });
  const rowOf = ({ welcome }) => page.getByRole("row", { name: welcome.sessionId });
  const listed = async (display) => (await rowOf(display).getByRole("cell").allTextContents()).slice(1, 5);
  await rowOf(waiting).waitFor();
  const headers = await page.getByRole("columnheader").allTextContents();
  expect(headers.slice(1, 5)).toEqual(["code", "game", "phase", "players"]);
  expect(await listed(waiting)).toEqual([waiting.welcome.sessionCode, "dash", "lobby", "2"]);
  expect(await listed(racing)).toEqual([racing.welcome.sessionCode, "dash", "playing", "1"]);

  await rowOf(waiting).getByRole("button", { name: "Inspect" }).click();
  await page.getByRole("tab", { name: "State" }).click();
  const state = page.getByRole("tabpanel");
  for (const name of ["<b>Ann</b>", "Bo"]) await state.getByText(`"${name}"`).waitFor();
  for (const { welcome } of phones) expect(await state.textContent()).not.toContain(welcome.token);

  await page.goBack();
  page.on("dialog", (dialog) => dialog.accept());
  await rowOf(waiting).getByRole("button", { name: "Dispose room" }).click();
  expect(await Promise.all([waiting, ...phones].map(({ closed }) => closed))).toEqual([4106, 4106, 4106]);
  await rowOf(waiting).waitFor({ state: "detached" });
  expect((await party.sessions()).map(({ code }) => code)).toEqual([racing.welcome.sessionCode]);
  expect(racer.closeCode).toBeNull();
});

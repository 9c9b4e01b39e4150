/** The pages outlive the server's process. */
import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { temporaryFolder } from "../packages/server/test/test-server.ts";
import { button } from "./display-room.ts";
import { startParty, test } from "./support/browser-test.ts";

test("after a kill in mid-game, the display and a phone come back by themselves and play that round again", async () => {
  const party = await startParty({ env: { DATA_DIR: temporaryFolder() } });
  const display = await party.openDisplay("/");
  const link = () => display.getByRole("link", { name: "Join link" }).getAttribute("href");
  const phone = await party.openPhone(await link());
  await phone.getByRole("radio").last().check();
  await button(phone, "Ready").tap();
  await inPhase(display, "playing");
  const seen = async () =>
    (await party.sessions()).map(({ code, game, seats }) => ({
      code,
      game,
      people: seats.flatMap(({ bot, playerId, name, heroId, playing }) =>
        bot ? [] : { playerId, name, heroId, playing },
      ),
    }));
  const before = await seen();
  expect(before).toMatchObject([{ people: [{ playing: true }] }]);

  await party.server.stop("SIGKILL");
  await party.restartServer();
  for (const phase of ["countdown", "playing"]) await Promise.all([inPhase(display, phase), inPhase(phone, phase)]);
  await button(phone, "Jump").waitFor();
  expect(await seen()).toEqual(before);
});

import { expect } from "vitest";
import { inPhase, scanQrCode } from "../harness/party.ts";
import { button, hero, nameField } from "./controller-room.ts";
import { expectTexts, SMALL } from "./display-room.ts";
import { startParty, test } from "./support/browser-test.ts";
import { drawOnceASecond } from "./support/thrift.ts";

const LONGEST_RACE_MS = 200_000;

test("two phones scan a display opened on localhost, pick heroes, race in real time and see who won", async () => {
  const NODE_OPTIONS = `--import ${new URL("support/home-network.ts", import.meta.url)}`;
  const party = await startParty({ env: { PUBLIC_URL: "", NODE_OPTIONS } });
  const { port } = party.server;
  const display = await party.openDisplay(`http://localhost:${port}/`, SMALL);
  await display.getByRole("link", { name: "Join link" }).waitFor();
  const link = await scanQrCode(display);
  expect(link).toMatch(RegExp(`^http://192\\.168\\.1\\.20:${port}/play/[\\w-]+$`));

  async function join(name, heroName) {
    const phone = await party.openPhone(link);
    await nameField(phone).fill(name);
    await nameField(phone).press("Enter");
    await hero(phone, heroName).tap();
    return phone;
  }
  const [ada, bo] = [await join("Ada", "Zip"), await join("Bo", "Tuck")];
  await expectTexts(display.locator(".seat-name"), ["Ada", "Bo"]);

  // Both only run, so these two assists decide the race.
  await button(bo, "Menu").tap();
  for (const assist of ["No jumping", "No planking"]) {
    await bo.getByRole("checkbox", { name: assist }).tap();
    await bo.getByRole("checkbox", { name: assist, checked: true }).waitFor();
  }
  await bo.keyboard.press("Escape");

  for (const phone of [ada, bo]) await button(phone, "Ready").tap();
  for (const phone of [bo, ada]) {
    await phone.getByRole("meter", { name: "Fuel" }).waitFor();
    await button(phone, "Run").tap();
  }
  await expectTexts(display.locator(".race-name"), ["Ada", "Bo"]);

  await drawOnceASecond(display);
  await inPhase(display, "results", LONGEST_RACE_MS);
  await Promise.all([
    expectTexts(display.locator("h1"), ["Bo wins!"]),
    bo.getByRole("heading", { name: "You win! 1st" }).waitFor(),
    ada.getByRole("heading", { name: "You came 2nd" }).waitFor(),
    display
      .locator(".standing")
      .first()
      .getByText(/\d:\d\d\.\d/)
      .waitFor(),
  ]);
});

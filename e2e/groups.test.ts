/** A birthday: an adult in charge, and six children on two phones. */
import { expect } from "vitest";
import { audit } from "./controller-audit.ts";
import { button, expectOverlay, hero } from "./controller-room.ts";
import { expectTexts, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

/** The host's controls take no tap for a moment after they move, and keys are not held back. */
async function press(page, ...names) {
  for (const name of names) await button(page, name).press("Enter");
}

test("the big screen puts a phone in charge, which lists the children, who are called to the phones in turn", async () => {
  const { party, server, page, session, join } = await startRoom({ path: "/?game=tug" });
  const openPhone = () => party.openPhone(`${server.url}/play/${session.sessionId}`);
  const child = await join("First to scan");
  const adult = await openPhone();
  await child.until(({ lobby }) => lobby.slots.length === 2);
  await press(
    page,
    "Host controls",
    "More",
    "Who is in charge",
    `Put in charge: ${child.lobby.slots[1].name}`,
    "Close",
  );
  await adult.getByRole("heading", { name: "You're in charge" }).waitFor();
  await adult.reload();
  await press(adult, "More", "Who is here");
  await adult.getByRole("textbox").fill("1. Max\n2. Ivy\n3. Leo\n4. さくら\n5. Sam\n6. Sam");
  await press(adult, "Add 6 people");
  await adult.getByRole("heading", { name: "6 here" }).waitFor();
  await audit(adult, "adult");
  expect(await child.ask("end_game")).toBe("NOT_HOST");

  const phone = await openPhone();
  await expectTexts(page.locator(".turn-calls p"), ["Max, take the yellow phone", "Ivy, take the blue phone"]);
  await expectTexts(phone.locator(".turn-call h2, .turn-badge"), ["Blue phone", "Ivy, take the blue phone"]);
  await audit(phone, "turn-call");
  await phone.locator(".turn-call .main").press("Enter");
  await hero(phone, "Inky").tap();
  await expect.poll(() => child.lobby.people[1]).toMatchObject({ name: "Ivy", heroId: "inky" });

  await press(adult, "Call the next turn now");
  await expectTexts(page.locator(".turn-calls p"), ["Leo, take the yellow phone", "さくら, take the blue phone"]);
  await expectTexts(page.locator(".up-next-turn"), ["Up next: Sam and Sam 2"]);
  await expectTexts(phone.locator(".turn-call .main"), ["I'm さくら"]);
});

test("a class is called below its warm-up, and a question left open gives way to the game", async () => {
  const { party, server, page, session, join } = await startRoom({ path: "/" });
  const host = await join("Host");
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  await host.until(({ lobby }) => lobby.slots.length === 2);
  await host.ask("add_people", { names: ["Max", "Ivy", "Leo", "Annabelle", "Maximilian", "Zoe"] });
  await press(page, "Host controls", "More", "By the clock");
  await page.getByRole("group", { name: "Minutes" }).getByRole("radio", { name: "5", exact: true }).click();
  await page.getByRole("checkbox", { name: "Together" }).click();
  await host.until(({ lobby }) => lobby.clockPlan?.together);
  await press(page, "Start the clock");
  await page.locator(".turn-calls.low").waitFor();

  await press(phone, "I'm someone else");
  await expectOverlay(phone, "Who are you?");
  while (host.lobby.cup.stage !== "card") await server.advance(1000);
  await page.getByRole("list", { name: "How to play" }).getByRole("listitem").first().waitFor();
  expect(await page.getByText("No phone?").count()).toBe(0);
  while (host.lobby.phase !== "playing") await server.advance(1000);
  await expectOverlay(phone);
});

import { expect } from "vitest";
import { HERO_IDS } from "../packages/shared/src/heroes.ts";
import { audit } from "./controller-audit.ts";
import { button, expectTexts, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

test("the fortieth to join a Cup picks a hero that others have, and finds it on the big screen", async () => {
  const { party, server, page, session, join } = await startRoom({ path: "/" });
  const others = await Promise.all(Array.from({ length: 39 }, (_, n) => join(`Maximiliana Feather ${n}`)));
  for (const [n, other] of others.entries()) other.send("select_hero", { heroId: HERO_IDS[n % 8] });
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  await expect.poll(() => phone.getByRole("radio", { disabled: false }).count()).toBe(1);
  await phone.getByRole("radio", { name: "Sunny" }).check();
  await phone.getByRole("img", { name: "Row 3 of 3 from the back, 13th from the left" }).waitFor();
  await audit(phone, "crowd lobby");

  const own = others[0].lobby.slots.at(-1);
  expect(own).toMatchObject({ heroId: "sunny", shade: 4 });
  await expectTexts(page.locator(".seat").last(), [`40${own.name}`]);
  const pointedOut = page.locator(".spotlight").getByText(own.name).waitFor();
  await button(phone, "Find me: number 40").tap();
  await pointedOut;
});

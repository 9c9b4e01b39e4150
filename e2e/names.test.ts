import { expect } from "vitest";
import { button, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

test("a rude name goes back with a reason, and the host sets a player's name and pace, then everyone's name", async () => {
  const room = await startRoom();
  const host = await room.join("Ada");
  const guest = await room.join("Bo");
  const field = guest.getByRole("textbox", { name: "Your name" });
  const type = async (input, name) => {
    await input.fill(name);
    await input.press("Enter");
  };

  await type(field, "m13rd4");
  await guest.getByText("That name can't go on the big screen here.").waitFor();
  expect(await field.inputValue()).toBe("Bo");

  await button(host, "Host").tap();
  await button(host, "Edit Bo").tap();
  await type(host.getByRole("dialog").getByRole("textbox", { name: "Name" }), "Bobbie");
  await host.getByRole("checkbox", { name: "Gentler pace" }).tap();
  await expect.poll(() => room.slot("Bobbie")?.assists).toEqual(["gentle"]);
  await type(field, "Bo");
  await guest.getByText("The host chose your name.").waitFor();
  expect(await field.inputValue()).toBe("Bobbie");

  await host.getByRole("radio", { name: "Romp picks" }).tap();
  await expect.poll(() => field.inputValue()).toMatch(/^\w+ \w+$/);
  await button(guest, "Menu").tap();
  expect(await guest.getByRole("checkbox", { name: "Gentler pace" }).isChecked()).toBe(true);
});

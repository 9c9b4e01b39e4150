import { expect, onTestFinished } from "vitest";
import { inPhase, startServer } from "../harness/party.ts";
import { clusterMissing, startCluster, startFront } from "../packages/server/test/cluster.ts";
import { startPostgres } from "../packages/server/test/postgres.ts";
import { borrowScreens, test } from "./support/browser-test.ts";

test.skipIf(clusterMissing)("when a process is killed mid-race, its pages find their party on another", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const { join } = await startCluster(postgres, startServer);
  const front = await startFront();
  const [doomed, survivor] = await Promise.all([join({ PUBLIC_URL: front.url }), join({ PUBLIC_URL: front.url })]);
  front.ports = [doomed.port, survivor.port];
  const party = await borrowScreens();
  const bystander = await survivor.display();

  const display = await party.openDisplay(front.url, { viewport: { width: 800, height: 450 } });
  const shownCode = () => display.locator(".invite-code").textContent();
  const phone = await party.openPhone(`${front.url}/play`);
  const nameField = phone.getByRole("textbox", { name: "Your name" });
  const code = await shownCode();
  await phone.getByRole("textbox", { name: "Type the code" }).fill(code);
  await phone.getByRole("button", { name: "Join" }).tap();
  await nameField.fill("Ann");
  await nameField.press("Enter");
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await phone.getByRole("button", { name: "Ready", exact: true }).tap();
  await inPhase(display, "playing");

  await doomed.stop("SIGKILL");
  await inPhase(display, "countdown");
  await inPhase(display, "playing");
  await inPhase(phone, "playing");

  await display.getByText("Ann").first().waitFor();
  expect(await survivor.codes()).toEqual([code, bystander.welcome.sessionCode].sort());
  expect(bystander.closeCode).toBeNull();
});

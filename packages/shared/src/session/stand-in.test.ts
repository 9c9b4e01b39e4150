import { expect, test } from "vitest";
import { newWorld, RULES, refusalOf, Table } from "../../test/table.ts";
import { changeAccount } from "./dispatch.ts";

function ownerAsleep(setup = {}) {
  const table = new Table(setup);
  const [owner, standIn] = [table.join(), table.join()];
  table.drop(owner);
  return { table, owner, standIn };
}

test("a stand-in who opens a world of their own does not get the party, however often they sign in", () => {
  const { table, owner, standIn } = ownerAsleep();
  table.choose(standIn, "island", newWorld());
  for (const accountId of [null, "owner"]) changeAccount(table.session, standIn, accountId, table.nowMs);
  expect(table.lobby).toMatchObject({ worldName: "Home", ownerId: owner, hostId: standIn });
  table.comeBack(owner);
  expect(table.lobby.hostId).toBe(owner);
});

test("a stand-in cannot squeeze the owner out by filling the party", () => {
  const { table, owner } = ownerAsleep({ playerCount: 2 });
  table.jump(RULES.lobbyHoldMs);
  expect(refusalOf(table.join)).toBe("SESSION_FULL");
  expect(table.lobby.ownerId).toBe(owner);
});

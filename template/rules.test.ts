import assert from "node:assert/strict";
import { test } from "node:test";
import { Rehearsal } from "romp/kit";
import game from "./rules.ts";

test("good timing beats hammering the button, which beats standing still", () => {
  const match = new Rehearsal(game, { players: ["hard", "masher", "idle"] }).run();
  assert.deepEqual(match.places, [1, 2, 3]);
});

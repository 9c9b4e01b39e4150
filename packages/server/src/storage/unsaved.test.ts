import { expect, test } from "vitest";
import { Unsaved } from "./unsaved.ts";

const save = (value) => ({ data: value, characters: { pip: value } });
const changesTo = (json) => ({ data: json, characters: new Map([["pip", json]]) });

test("a world that has not changed needs no write", () => {
  const unsaved = new Unsaved(save({ x: 1 }));
  unsaved.record(save({ x: 1 }));
  expect(unsaved.isEmpty).toBe(true);
});

test("a change made during a write is still to be saved after it", () => {
  const unsaved = new Unsaved(save(1));
  unsaved.record(save(2));
  const writing = unsaved.changes();
  unsaved.record(save(3));
  unsaved.written(writing);
  expect(unsaved.changes()).toEqual(changesTo("3"));
});

test("a change that is undone is written anyway, since a write that reported failure may have landed", () => {
  const unsaved = new Unsaved(save(1));
  unsaved.record(save(2));
  unsaved.record(save(1));
  expect(unsaved.changes()).toEqual(changesTo("1"));
});

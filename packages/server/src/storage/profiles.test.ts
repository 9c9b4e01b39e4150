import { PROFILE_LIMITS } from "@romp/shared/protocol/progress";
import { expect, test } from "vitest";
import { onEachEngine, silentLog } from "../../test/databases.ts";
import { ManualClock } from "../../test/manual-clock.ts";
import { RETRY_MS } from "./profile-recorder.ts";
import { NEW_PROFILES_PER_ADDRESS, Profiles } from "./profiles.ts";

const PHONE = { device_key: "phone" };
const DASH = { game: "dash", course: "normal", edition: "", way: "body", isAssisted: false, isTimed: true, ghost: [] };
const outcome = (...bests) => ({
  activeMs: { body: 60_000.4, thumb: 0 },
  finished: "body",
  bests: bests.map((best) => ({ ...DASH, ...best })),
});

onEachEngine(({ createStore }) => {
  async function setUp(timeZone = "UTC") {
    const store = await createStore();
    const db = await store.open();
    const clock = new ManualClock();
    const setTime = (time) => Object.assign(clock, { wallMs: () => Date.parse(time) });
    setTime("2027-03-01T12:00Z");
    const profiles = new Profiles(db, clock, silentLog);
    const id = await profiles.create(PHONE, { name: "Ann", timeZone }, "home");
    const record = (...bests) => profiles.recorder.record(id, outcome(...bests));
    return { store, db, clock, profiles, id, setTime, record, read: () => profiles.read(PHONE, id) };
  }

  test("a day runs from the person's own midnight, wherever they go", async () => {
    const { profiles, id, setTime, record, read } = await setUp("America/Los_Angeles");
    for (const time of ["2027-03-01T23:00Z", "2027-03-02T07:59Z", "2027-03-02T08:01Z"]) {
      setTime(time);
      record();
    }
    await profiles.open(PHONE, id, "Asia/Tokyo");
    setTime("2027-03-02T15:01Z");
    expect(await read()).toMatchObject({
      today: "2027-03-03",
      days: [
        { day: "2027-03-01", way: "body", activeMs: 120_000, games: 2 },
        { day: "2027-03-02", way: "body", activeMs: 60_000, games: 1 },
      ],
    });
  });

  test("an unknown time zone means the server's", async () => {
    const { read } = await setUp("Etc/Unknown");
    expect((await read()).timeZone).toBe(new Intl.DateTimeFormat().resolvedOptions().timeZone);
  });

  test("a stored best gives way only to a better one, or to another edition's", async () => {
    const { record, read } = await setUp();
    const tug = { game: "tug", isTimed: false };
    record({ value: 90_000, ghost: [1, 2] }, { ...tug, value: 2.5 }, { course: "daily", edition: "1", value: 1 });
    record({ value: 95_000, ghost: [3] }, { ...tug, value: 2 }, { course: "daily", edition: "2", value: 7 });
    const marks = async () => Object.fromEntries((await read()).bests.map((it) => [it.game + it.course, it.value]));
    expect(await marks()).toEqual({ dashnormal: 90_000, tugnormal: 2.5, dashdaily: 7 });
    expect((await read()).bests).toContainEqual({ ...DASH, value: 90_000, ghost: [1, 2], day: "2027-03-01" });
    record({ value: 80_000 }, { ...tug, value: 3 });
    expect(await marks()).toMatchObject({ dashnormal: 80_000, tugnormal: 3 });
  });

  test("a result waits out a database that is down, and is written once", async () => {
    const { store, db, clock, profiles, record } = await setUp();
    const days = () => db.selectFrom("profile_days").select("games").execute();
    await store.run("alter table profile_bests rename to away");
    record({ value: 1 });
    await profiles.recorder.flush();
    expect(await days()).toEqual([]);
    await store.run("alter table away rename to profile_bests");
    clock.advance(RETRY_MS);
    await expect.poll(days).toEqual([{ games: 1 }]);
  });

  test("the oldest days and bests go when a profile is full, and a profile when nobody has used it for two years", async () => {
    const { profiles, setTime, record, read } = await setUp();
    record({ game: "first", value: 1 });
    setTime("2029-03-01T12:00Z");
    record(...Array.from({ length: PROFILE_LIMITS.bests }, (_, index) => ({ game: `game ${index}`, value: 1 })));
    const { days, bests } = await read();
    expect(days.map(({ day }) => day)).toEqual(["2029-03-01"]);
    expect([bests.length, bests.some(({ game }) => game === "first")]).toEqual([PROFILE_LIMITS.bests, false]);
    setTime("2031-03-02T12:00Z");
    await profiles.create({ device_key: "another" }, { name: "Bo" }, "home");
    expect(await profiles.list(PHONE)).toEqual([]);
  });

  test("a device plays as one of its profiles at most, and a result for a deleted one is dropped", async () => {
    const { db, profiles, id, record } = await setUp();
    const bo = await profiles.create(PHONE, { name: "Bo" }, "home");
    for (const used of [id, bo, id, null]) {
      await profiles.markInUse("phone", used);
      expect(await profiles.inUseOn("phone")).toBe(used ?? undefined);
    }
    await expect(profiles.delete(PHONE, "\0")).rejects.toMatchObject({ code: "NOT_FOUND" });
    record({ value: 1 });
    await profiles.delete(PHONE, id);
    record({ value: 1 });
    await profiles.recorder.flush();
    for (const table of ["profile_days", "profile_bests"])
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  test("one address can make only so many", async () => {
    const { profiles } = await setUp();
    const create = (count, address) => profiles.create({ device_key: `phone ${count}` }, { name: "Bo" }, address);
    for (let count = 1; count < NEW_PROFILES_PER_ADDRESS; count++) await create(count, "home");
    await expect(create(0, "home")).rejects.toMatchObject({ code: "RATE_LIMITED" });
    await expect(create(0, "school")).resolves.toBeTypeOf("string");
  });
});

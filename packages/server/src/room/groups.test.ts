import { expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { startTestServer } from "../../test/test-server.ts";

test.each(DOORS)(
  "at the %s door, an adult's phone runs the party with no seat, and is never taken for its screen",
  async (door) => {
    const server = await startTestServer();
    const screen = await server.display(door);
    const [child, adult] = [await server.phone(screen, door), await server.phone(screen, door)];
    const { token } = adult.welcome;
    await screen.ask("set_in_charge", { inCharge: "phone", playerId: adult.id });
    expect(await adult.ask("add_people", { names: ["Ivy", "Max"] })).toBeUndefined();
    await adult.until(({ lobby }) => lobby.people.length === 2);
    expect(adult.last("session:joined")).toMatchObject({ inCharge: true, token });
    expect(adult.lobby).toMatchObject({
      inCharge: "phone",
      slots: [{ playerId: child.id, name: "Ivy", turnState: "called", deviceNumber: 1 }],
      people: [{ playerId: child.id }, { name: "Max", playerId: null, isNext: true }],
    });

    await adult.drop();
    expect(await child.ask("select_game", { game: "tug" })).toBe("NOT_HOST");
    const back = await server.phone(screen, door, { token });
    expect(await back.ask("select_game", { game: "tug" })).toBeUndefined();
    expect(JSON.stringify([adult.heard, back.heard])).not.toContain(screen.welcome.displayToken);
  },
);

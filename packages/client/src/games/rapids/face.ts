import { LENGTH_M } from "@romp/shared/games/rapids/river";
import rapids from "@romp/shared/games/rapids/rules";
import { words } from "@romp/shared/games/rapids/words";
import { clamp } from "@romp/shared/kit/index";
import { defineFace, PALETTE, type Point } from "../../kit/index.ts";
import { marker } from "./art.ts";
import { drawBanks, drawHazards, drawWater } from "./channel.ts";
import { drawCrew, heroSize, type Now, type Paddler } from "./crew.ts";
import { BONK, ROAR, SHANTY, SNAP, TORRENT, WHEE } from "./music.ts";
import { CHANNEL, FOAM, MAP, METRE, map, paintGorge } from "./scenery.ts";

const SPRAY = [FOAM, PALETTE.sky];
const NEWS_MS = 2800;

const crewOf = ({ players }: Now, team: number | null): Paddler[] => players.filter((one) => one.team === team);

/** The raft that leads sits higher on the screen. */
function spotOf({ team, xM, downM }: Paddler, { players }: Now): Point {
  const leadM = downM - (players.find((other) => other.team !== team)?.downM ?? downM);
  return { x: CHANNEL.xs[team ? 1 : 0] + xM * METRE, y: 548 - 30 * Math.tanh(leadM / 6) };
}

/** What befalls a raft is told to each of its crew, and shown once. */
const speaksForCrew = (player: Paddler | undefined, now: Now): player is Paddler =>
  player !== undefined && crewOf(now, player.team)[0] === player;

export default defineFace(rapids, {
  howTo: [
    { move: "run", text: words.howToPaddle },
    { move: "lane", text: words.howToSteer },
  ],
  captions: { run: words.paddleButton },
  tune: ({ view }) => (view.floodMs === null ? SHANTY : TORRENT),
  heroSize,
  backdrop: paintGorge,
  draw(stage, now) {
    const { players, view, timeMs, overForMs } = now;
    const floodForMs = timeMs - (view.floodMs ?? Number.POSITIVE_INFINITY);
    const crews = CHANNEL.xs.map((x, team) => ({ x, team, crew: crewOf(now, team) }));
    for (const { x, crew } of crews) {
      // The channel of a crew that has left keeps pace with the other.
      const pilot = crew[0] ?? players[0];
      if (!pilot) continue;
      const channel = { x, downM: pilot.downM, startY: spotOf(pilot, now).y + pilot.downM * METRE };
      drawWater(stage, channel, timeMs, floodForMs);
      drawBanks(stage, channel);
      drawHazards(stage, channel, view.river, timeMs);
    }
    stage.put(map, { x: MAP.x, y: MAP.top });
    for (const { team, crew } of crews) {
      const [pilot] = crew;
      if (!pilot) continue;
      const { x, y } = spotOf(pilot, now);
      const glide = pilot.place === 1 ? 230 * (1 - Math.exp(-(overForMs ?? 0) / 500)) : 0;
      drawCrew(stage, now, crew, { x, y: y - (pilot.downM > LENGTH_M - 1 ? glide : 0) });
      const mapY = MAP.bottom - (MAP.bottom - MAP.top) * clamp(pilot.downM / LENGTH_M, 0, 1);
      stage.put(marker, { x: MAP.x + (team ? 15 : -15), y: mapY, variant: team });
    }

    // The first two logs are a lesson, called as a crew would call them while the call is true for both.
    const leadM = Math.max(...players.map(({ downM }) => downM));
    const isNear = (logM: number): boolean => players.every(({ downM }) => downM > logM - 13 && downM < logM - 4);
    const lesson = view.river.slice(0, 2).find(({ downM }) => isNear(downM));
    if (floodForMs >= 0 && floodForMs < NEWS_MS) stage.banner(words.flood(), "bad");
    else if (lesson) stage.banner(lesson.clearM < 0 ? words.goLeft() : words.goRight(), "warn");
    else if (leadM < 4) stage.banner(words.start(), "good");
    if (timeMs < 55_000) stage.clock(null);
  },
  on: {
    bump(stage, { player, now }) {
      if (!speaksForCrew(player, now)) return;
      const { x, y } = spotOf(player, now);
      const isCroc = now.view.river.find(({ downM }) => downM > player.downM)?.kind === "croc";
      stage.play(isCroc ? SNAP : BONK, { x });
      stage.burst({ x, y: y - 90, colors: SPRAY, count: 16 });
      stage.pop(isCroc ? words.snap() : words.bump(), { x, y: y - 160, color: PALETTE.sun, size: 60 });
    },
    chute(stage, { player, now }) {
      if (!speaksForCrew(player, now)) return;
      const { x, y } = spotOf(player, now);
      stage.play(WHEE, { x, semitones: player.team ? 5 : 0 });
      stage.burst({ x, y: y + 90, colors: ["#c8ff7a", FOAM], count: 10, speed: 300 });
    },
    flood(stage) {
      stage.play(ROAR);
      stage.shake();
    },
  },
  phone: () => ({ prompt: words.steer() }),
  buzz: { bump: "bad", chute: "good" },
  result: (downM) => words.metres({ metres: Math.min(LENGTH_M, Math.floor(downM)) }),
});

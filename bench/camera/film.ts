/** Sets the four public videos side by side, as one room for Chromium's fake camera. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Drawn, paintRoom } from "../../harness/drawn-room.ts";

export const WIDTH = 960;
const HEIGHT = 540;
/** Nobody in the videos raises their hands, so drawn stand-ins in the same clothes take the seats and get Ready. */
const PRELUDE: [seconds: number, handsUp: boolean][] = [
  [16, true],
  [4, false],
  [4, true],
];
const PRELUDE_S = PRELUDE.reduce((sum, [seconds]) => sum + seconds, 0);
/** The real people then stand still for the countdown. */
const STILL_S = 6;
export const MOVES_BEGIN_S = PRELUDE_S + STILL_S;

export interface Actor {
  move: "run" | "jump" | "duck" | "plank";
  video: string;
  /** ffmpeg's filters, which give one loop of `loopS` seconds, `width` pixels wide. */
  cut: string;
  loopS: number;
  width: number;
  top: number;
  /** From the left of the actor's own strip. */
  standIn: Omit<Drawn, "handsUp">;
}

export const ACTORS: Actor[] = [
  {
    move: "run",
    video: "high_knees.mp4",
    cut: "crop=480:720:380:0,scale=240:360,trim=0:3,reverse,split[back][again];[again]reverse[forth];[forth][back]concat",
    loopS: 6,
    width: 240,
    top: 130,
    standIn: {
      x: 95,
      floor: 465,
      scale: 1.22,
      clothes: [
        [100, 40, 48],
        [125, 115, 115],
      ],
    },
  },
  {
    move: "jump",
    video: "test1.mp4",
    cut: "trim=6:11,setpts=PTS-STARTPTS,crop=540:1350:250:250,scale=180:450",
    loopS: 5,
    width: 180,
    top: 70,
    standIn: {
      x: 93,
      floor: 478,
      scale: 1.15,
      clothes: [
        [190, 170, 150],
        [200, 90, 75],
      ],
    },
  },
  {
    move: "duck",
    video: "squat_incorrect_004.mp4",
    cut: "crop=324:720:478:0,scale=180:400,trim=0:1.6,reverse,tpad=start_duration=2.4:start_mode=clone",
    loopS: 4,
    width: 180,
    top: 90,
    standIn: {
      x: 88,
      floor: 468,
      scale: 1.22,
      clothes: [
        [25, 22, 35],
        [160, 135, 190],
      ],
    },
  },
  {
    move: "plank",
    video: "plank_correct_001.mp4",
    cut: "crop=1100:720:100:0,scale=360:236,trim=0:2.5",
    loopS: 2.5,
    width: 360,
    top: 280,
    standIn: {
      x: 200,
      floor: 520,
      scale: 1.1,
      clothes: [
        [185, 145, 145],
        [15, 15, 28],
      ],
    },
  },
];

/** The left edge of each actor's strip. */
export function leftEdges(actors: readonly Actor[]): number[] {
  const widthOf = (some: readonly Actor[]): number => some.reduce((sum, { width }) => sum + width, 0);
  return actors.map((_, index) => (WIDTH - widthOf(actors)) / 2 + widthOf(actors.slice(0, index)));
}

/** Writes Motion JPEG, which is what most webcams send. */
export function film(videosDir: string, actors: readonly Actor[], movesS: number, file: string): void {
  const lefts = leftEdges(actors);
  const ffmpeg = (args: string[], input?: Buffer): Buffer =>
    execFileSync("ffmpeg", ["-v", "error", ...args, "-pix_fmt", "yuvj420p", "-q:v", "5", "-f", "mjpeg", "-"], {
      input,
      maxBuffer: 2 ** 30,
    });
  const prelude = PRELUDE.flatMap(([seconds, handsUp]) => {
    const figures = actors.map(({ standIn }, index) => ({ ...standIn, x: standIn.x + (lefts[index] ?? 0), handsUp }));
    // A second of noise, repeated: a picture that never changes is taken for a frozen camera.
    const second = ffmpeg(
      [
        "-f",
        "rawvideo",
        "-pixel_format",
        "rgb24",
        "-s",
        `${WIDTH}x${HEIGHT}`,
        "-r",
        "30",
        "-i",
        "-",
        "-vf",
        "loop=29:1,noise=alls=5:allf=t",
      ],
      paintRoom(WIDTH, HEIGHT, figures),
    );
    return Array(seconds).fill(second);
  });
  const strips = actors.map(
    ({ cut, loopS, top }, index) =>
      `[${index}:v]fps=30,${cut},loop=-1:${30 * loopS},setpts=N/30/TB,tpad=start_duration=${STILL_S}:start_mode=clone[strip${index}];` +
      `[room${index}][strip${index}]overlay=${lefts[index]}:${top}[room${index + 1}]`,
  );
  const graph = [`color=gray:${WIDTH}x${HEIGHT}:30[room0]`, ...strips, `[room${actors.length}]noise=c0s=3:c0f=t`].join(
    ";",
  );
  const inputs = actors.flatMap(({ video }) => ["-i", join(videosDir, video)]);
  const moves = ffmpeg([...inputs, "-filter_complex", graph, "-r", "30", "-t", String(STILL_S + movesS)]);
  writeFileSync(file, Buffer.concat([...prelude, moves]));
}

/** JPEGs of the real people, ten to a second. */
export function picturesOf(file: string, count: number): Buffer[] {
  const [all, end] = [readFileSync(file), Buffer.from([0xff, 0xd9])];
  const pictures = [];
  for (let from = 0, to = all.indexOf(end); to >= 0; from = to + end.length, to = all.indexOf(end, from)) {
    pictures.push(all.subarray(from, to + end.length));
  }
  return pictures
    .slice(30 * (MOVES_BEGIN_S - 2))
    .filter((_, index) => index % 3 === 0)
    .slice(0, count);
}

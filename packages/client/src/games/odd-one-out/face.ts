import { isBlackout } from "@romp/shared/games/odd-one-out/evidence";
import oddOneOut from "@romp/shared/games/odd-one-out/rules";
import { words } from "@romp/shared/games/odd-one-out/words";
import { type Cast, type Choice, defineFace, PALETTE, type Point, type Stage, type Tone } from "../../kit/index.ts";
import { bluffCard, owl, tomatoCard, waitCard } from "./art.ts";
import { drawCast, isDark, REPLAY_MS, replayMs } from "./cast.ts";
import { drawAudience, drawProgramme, drawRoses, drawVotes } from "./house.ts";
import { inRow, type Now, spotOf } from "./places.ts";
import { OPENING, paintTheatre } from "./scenery.ts";
import { CLANG, DRUM_ROLL, SNIGGER, SNOOP, STORM, THUNDER } from "./sounds.ts";

function choicesOf(ids: readonly string[], players: readonly Pick<Cast, "id" | "name" | "heroId">[]): Choice[] {
  return ids.map((id) => {
    const player = players.find((other) => other.id === id);
    return player ? { label: player.name, heroId: player.heroId } : words.gone();
  });
}

function headline({ round, view: { truth }, players }: Now): [string, Tone] {
  if (truth) {
    const name = players.find(({ seat }) => seat === truth.bluffer)?.name;
    if (name === undefined) return [words.left(), "plain"];
    return [words[truth.verdict]({ name }), truth.verdict === "escaped" ? "plain" : "warn"];
  }
  if (round.stage === "peek") return isBlackout(round.index) ? [words.blackout(), "warn"] : [words.peek(), "plain"];
  if (round.stage === "pose") return [words.strike(), "good"];
  return round.stage === "vote" ? [words.vote(), "warn"] : [words.accuse(), "plain"];
}

function drawReplayBar(stage: Stage, now: Now): void {
  const along = (share: number): Point => ({ x: 340 + 200 * share, y: 40 });
  stage.text(words.replay(), { x: 264, y: 38, size: 30 });
  stage.line([along(-0.012), along(1.012)], { width: 16, color: PALETTE.ink });
  stage.line([along(0), along(replayMs(now) / REPLAY_MS)], { width: 9, color: PALETTE.sun });
}

export default defineFace(oddOneOut, {
  howTo: [
    { move: "arms", text: words.howToPose },
    { move: "choice", text: words.howToVote },
  ],
  tune: ({ round }) => (round.stage === "accuse" ? null : isBlackout(round.index) ? STORM : SNOOP),
  heroSize: (seats) => Math.max(210, inRow(0, seats).size),
  backdrop: paintTheatre,
  draw(stage, now) {
    const { round, view, players, timeMs, overForMs } = now;
    if (isDark(now)) stage.shape(OPENING, { color: "#241a58" });
    drawAudience(stage, now);
    drawCast(stage, now);
    const sway = stage.isCalm ? 0 : Math.sin(timeMs / 700);
    stage.put(owl, { x: 1205, y: 30, scale: 0.75, angle: 0.06 * sway, variant: Math.round(sway) || 0 });
    stage.banner(...headline(now));
    if (round.stage === "pose" || round.stage === "vote") stage.clock(round.untilMs - timeMs);
    if (round.stage === "vote") drawReplayBar(stage, now);
    if (overForMs !== null) return drawRoses(stage, overForMs);
    drawVotes(stage, now);
    // Not while they pose, or its example would be copied.
    if (round.stage === "peek") drawProgramme(stage);
    if (round.stage !== "vote") return;
    const ids = view.suspects.map(({ id }) => id);
    stage.choices(choicesOf(ids, players), { y: 604 });
  },
  on: {
    began(stage, { now }) {
      const isStorm = isBlackout(now.round.index);
      stage.play(isStorm ? THUNDER : "cue");
      if (isStorm) stage.shake();
    },
    voted: (stage, { player, now }) => stage.play("pick", player && spotOf(player, now)),
    accused: (stage) => stage.play(DRUM_ROLL),
    unmasked(stage, { event }) {
      stage.play(event.verdict === "escaped" ? SNIGGER : CLANG);
      if (event.verdict !== "escaped") stage.shake();
    },
    gained(stage, { event, player, now }) {
      if (!player) return;
      const { x, y, size } = spotOf(player, now);
      stage.pop(words.gain(event), { x: x + 0.36 * size, y: y - 0.7 * size, size: 56, color: PALETTE.sun });
    },
  },
  // Until the unmasking every phone has the same tone and layout, since its glow can be seen across a room.
  phone({ isBluffer, pose, suspects, gain }, { round: { stage }, players }) {
    if (gain !== null) {
      const arm = gain > 0 ? "up" : "side";
      return {
        prompt: words.outcome({ gain }),
        tone: gain > 0 ? "good" : "bad",
        pose: { left: arm, right: arm },
        moves: [],
      };
    }
    if (stage === "vote")
      return {
        prompt: isBluffer ? words.blame() : words.vote(),
        moves: ["choice"],
        choices: choicesOf(suspects, players),
      };
    if (stage === "accuse" || stage === "tell") return { prompt: words.accuse(), picture: tomatoCard, moves: [] };
    if (pose) return { prompt: words.hold(), pose, moves: ["arms"] };
    if (isBluffer) return { prompt: words.youBluff(), picture: bluffCard, moves: ["arms"] };
    return { prompt: words.youAct(), picture: waitCard, moves: ["arms"] };
  },
  buzz: { cue: "attention", gained: "good" },
  result: (count) => words.points({ count }),
});

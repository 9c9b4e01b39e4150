import type { Lobby } from "@romp/shared/protocol/lobby";
import type { Link } from "../net/link.ts";
import { clockWords } from "../words/clock.ts";
import { hostWords } from "../words/host.ts";
import { el, fill } from "./dom.ts";
import { watchLobby } from "./watch-lobby.ts";
import { button } from "./widgets.ts";

/** What each button does, under the key of its label. */
const STEPS = {
  startNow: (link) => link.send("start_game"),
  cancelStart: (link) => link.send("end_game"),
  endGame: (link) => link.send("end_game"),
  leaveResults: (link) => link.send("end_game"),
  pause: (link) => link.send("set_paused", { paused: true }),
  resume: (link) => link.send("set_paused", { paused: false }),
  skipGame: (link) => link.send("skip_game"),
  closeVote: (link) => link.send("next_round"),
  startRound: (link) => link.send("next_round"),
  anotherCup: (link) => link.send("next_round"),
  endCup: (link) => link.send("end_cup"),
  leaveFinale: (link) => link.send("end_cup"),
} satisfies Partial<Record<keyof typeof hostWords, (link: Link) => void>>;

/** What the host can do to move the party on from where it is, the likeliest first. */
export function stepsFrom({ phase, cup, clock, pausedByHost, worldId }: Lobby): (keyof typeof STEPS)[] {
  const pause = pausedByHost ? "resume" : "pause";
  if (clock && cup?.stage !== "finale")
    return [pause, cup?.stage === "card" || cup?.stage === "round" ? "skipGame" : "closeVote", "endCup"];
  if (cup?.stage === "vote") return ["closeVote", "endCup"];
  if (cup?.stage === "card") return ["startRound", "skipGame", "endCup"];
  if (cup?.stage === "finale") return ["anotherCup", "leaveFinale"];
  if (cup?.stage === "round") return [pause, "skipGame", cup.roundsScored > 0 ? "endCup" : "endGame"];
  if (phase === "playing") return worldId === null ? [pause, "endGame"] : ["endGame"];
  return [({ lobby: "startNow", countdown: "cancelStart", results: "leaveResults" } as const)[phase]];
}

export function hostSteps(link: Link, signal: AbortSignal): HTMLElement {
  const row = el("div", { className: "host-row host-steps" });
  watchLobby(
    link,
    signal,
    (lobby) => ({
      steps: stepsFrom(lobby),
      // The clock waits for nobody to be ready.
      canStart:
        lobby.phase === "lobby" && !(lobby.cup && lobby.clockPlan)
          ? lobby.slots.some((slot) => slot.ready && slot.connected && !slot.bot)
          : null,
      minutes: lobby.phase === "lobby" && lobby.cup && lobby.clockPlan?.minutes,
    }),
    ({ steps, canStart, minutes }) => {
      const buttons = steps.map((step, index) =>
        button(hostWords[step](), () => STEPS[step](link), index === 0 ? "main" : "plain"),
      );
      for (const step of buttons) step.disabled = canStart === false;
      const note = canStart !== null && (canStart ? hostWords.restWillWatch() : hostWords.nobodyReady());
      fill(
        row,
        ...buttons,
        note && el("small", {}, note),
        minutes ? el("small", {}, clockWords.opening({ minutes })) : null,
      );
    },
  );
  return row;
}

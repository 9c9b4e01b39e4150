import { type CupStanding, REPLAY_MS } from "@romp/shared/protocol/cup";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { gameClient, gameIconUrl, gameTitle } from "../../games/offer.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { gamePicture } from "../../ui/game-picture.ts";
import { roundLabel } from "../../ui/round-label.ts";
import { toast } from "../../ui/toast.ts";
import { voteWhenReady } from "../../ui/vote-when-ready.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { cupWords } from "../../words/cup.ts";
import { phoneWords } from "../../words/phone.ts";
import { ballot } from "./ballot.ts";
import "./cup.css";

interface CupContext {
  link: PhoneLink;
  page: HTMLElement;
  panel: HTMLElement;
  signal: AbortSignal;
}

function nextGame(lobby: Lobby): HTMLElement {
  const { game } = lobby;
  const label = roundLabel(lobby);
  const round = label && [label.round, label.isDouble && cupWords.double()];
  return el(
    "div",
    { className: "next-game" },
    gamePicture(gameIconUrl(game)),
    el(
      "div",
      {},
      el("small", {}, round?.filter(Boolean).join(" · ")),
      el("h2", {}, gameTitle(game)),
      el("p", {}, gameClient(game)?.blurb),
    ),
  );
}

/** Fills the panel for each stage of a Cup. `heard` is a finale that came before this code did. */
export function followCup({ link, page, panel, signal }: CupContext, heard: { standings: CupStanding[] } | null): void {
  let stageLife = new AbortController();
  let playedUntilMs = Number.NEGATIVE_INFINITY;
  signal.addEventListener("abort", () => stageLife.abort());

  function show(part: string, element: HTMLElement | null): void {
    page.dataset.cup = part;
    fill(panel, element);
  }

  /** The big screen is to break the news, so the last round's result stays up until its replay is over. */
  async function showFinale({ standings }: { standings: CupStanding[] }): Promise<void> {
    const suspenseMs = playedUntilMs + REPLAY_MS - performance.now();
    const suspense = new Promise((resume) => setTimeout(resume, suspenseMs));
    const goal = link.lobby?.clock?.isTogether ? link.lobby.clock : null;
    show("suspense", goal ? null : el("p", { className: "cup-standing" }, cupWords.drumRoll()));
    try {
      const [{ keepsake }] = await Promise.all([import("./keepsake.ts"), suspense]);
      const element = await keepsake(standings, link.playerId, goal);
      if (link.lobby?.cup?.stage === "finale") show("finale", element);
    } catch {
      show("", null);
      toast(phoneWords.cupFailed());
    }
  }

  watchLobby(
    link,
    signal,
    ({ cup, game }) => [cup?.stage, game],
    ([stage]) => {
      stageLife.abort();
      stageLife = new AbortController();
      if (stage === "vote") show(stage, ballot(link, stageLife.signal));
      else if (stage === "card" && link.lobby) show(stage, nextGame(link.lobby));
      else if (stage !== "finale") show("", null);
    },
  );
  const noteEnd = ({ completed }: { completed: boolean }): void => {
    if (completed) playedUntilMs = performance.now();
  };
  link.on("game:over", noteEnd, signal);
  link.on("cup:over", showFinale, signal);
  voteWhenReady(link, signal);
  if (heard) void showFinale(heard);
}

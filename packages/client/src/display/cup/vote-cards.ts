import type { Arms } from "@romp/shared/input/moves";
import { lookOf } from "@romp/shared/looks";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { gameIconUrl, gameTitle } from "../../games/offer.ts";
import { heroPortrait } from "../../kit/heroes/portrait.ts";
import { armsMove } from "../../kit/heroes/stance.ts";
import { el, fill } from "../../ui/dom.ts";
import { gamePicture } from "../../ui/game-picture.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { cupWords } from "../../words/cup.ts";
import { audienceVotes, isLeading } from "../audience/audience-votes.ts";
import { heroBadge } from "../hero-badge.ts";
import { VOTE_BUTTONS } from "../pads/pad-vote.ts";
import type { ScreenContext } from "../screen-context.ts";
import { hasWebcamPlayers } from "../webcam/hands-call.ts";
import "./vote-cards.css";

/** How a camera player points at each card. */
const POINTS: readonly Arms[] = [
  { left: "side", right: "down" },
  { left: "up", right: "down" },
  { left: "down", right: "side" },
];
const POINTER_PX = 160;
const BADGES_REM = 5;

/** How to choose this card without a phone in hand. It shows only to a room where someone needs it. */
function howToChoose({ link, pads, signal }: ScreenContext, index: number): HTMLElement {
  const hints = el("span", { className: "vote-how", ariaHidden: "true" });
  const [arms, button] = [POINTS[index], VOTE_BUTTONS[index]];
  watchLobby(
    link,
    signal,
    (lobby) => ({
      byCamera: hasWebcamPlayers(lobby) || lobby.slots.some(({ playsWith }) => playsWith === "camera"),
      key: button && pads.latest?.pad.labels[button],
    }),
    ({ byCamera, key }) =>
      fill(hints, byCamera && arms && heroPortrait("bolt", POINTER_PX, armsMove(arms)), key && el("kbd", {}, key)),
  );
  return hints;
}

function voteCard(context: ScreenContext, game: string, index: number): HTMLElement {
  const { link, pads, signal } = context;
  const title = gameTitle(game);
  const voters = el("span", { className: "vote-voters" });
  const card = el(
    "button",
    { type: "button", className: "vote-card", style: { "--card": String(index) } },
    gamePicture(gameIconUrl(game)),
    el("b", {}, title),
    voters,
    audienceVotes(link, game, signal),
    howToChoose(context, index),
  );
  // A pointer or a remote's ring votes for whoever plays at this screen.
  card.onclick = () => pads.latest?.link.send("vote_game", { game });
  card.onmousedown = (event) => event.preventDefault();

  const badges = new Map<string, HTMLElement>();
  const tally = ({ slots, cup }: Lobby) => ({
    people: slots.filter(({ vote }) => vote === game).map((slot) => ({ playerId: slot.playerId, look: lookOf(slot) })),
    count: cup?.votes[index] ?? 0,
    hasPad: pads.latest !== undefined,
  });
  watchLobby(link, signal, tally, ({ people, count, hasPad }) => {
    card.disabled = !hasPad;
    card.ariaLabel = cupWords.votes({ title, count });
    const size = (link.lobby?.slots.length ?? 0) > ROOMY_SEATS ? "small" : "large";
    // However many they are, the badges cover the same area.
    voters.style.fontSize = people.length > ROOMY_SEATS ? `${BADGES_REM / Math.sqrt(people.length)}rem` : "";
    // Only a new voter's badge is added, so that only it lands with a bounce.
    const wanted = new Map(people.map(({ playerId, look }) => [`${playerId} ${look}`, look]));
    for (const [key, badge] of badges) if (!wanted.has(key) && badges.delete(key)) badge.remove();
    for (const [key, look] of wanted) if (!badges.has(key)) badges.set(key, voters.appendChild(heroBadge(look, size)));
  });
  const markLead = (): void => void card.classList.toggle("leading", isLeading(link, index));
  for (const type of ["lobby_update", "audience:tally"] as const) link.on(type, markLead, signal);
  markLead();
  return card;
}

/** A picture card for each game on offer, with the heroes of those who have voted for it. */
export function voteCards(context: ScreenContext): HTMLElement {
  const row = el("div", { className: "vote-cards", role: "group", ariaLabel: cupWords.choices() });
  let life = new AbortController();
  context.signal.addEventListener("abort", () => life.abort());
  watchLobby(
    context.link,
    context.signal,
    ({ cup }) => cup?.choices ?? [],
    (choices) => {
      life.abort();
      life = new AbortController();
      fill(row, ...choices.map((game, index) => voteCard({ ...context, signal: life.signal }, game, index)));
    },
  );
  return row;
}

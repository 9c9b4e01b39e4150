/** `/dev`: the real display and real phones, each in a frame, for a game's maker. */
import "../ui/theme.css";
import "./page.css";
import type { GameFailure, GameListing } from "@romp/shared/games/listing";
import { CUP } from "@romp/shared/protocol/cup";
import { api } from "../net/api.ts";
import { BASE_PATH } from "../net/server-address.ts";
import { SafeStorage } from "../net/storage.ts";
import { el, fill } from "../ui/dom.ts";
import { devWords } from "../words/dev.ts";
import { Phones } from "./phones.ts";
import { Problems } from "./problems.ts";
import { screen, TV } from "./screens.ts";

const ASK_EVERY_MS = 1000;

const problems = new Problems();
const phones = new Phones(problems);
const display = screen("display", devWords.display(), TV);
const picker = el("select", { onchange: () => play(picker.value) });
let shown = "";
let shownFace: string | undefined;

function play(game: string): void {
  const query = `?game=${encodeURIComponent(game)}`;
  history.replaceState(null, "", `${BASE_PATH}/dev${query}`);
  display.frame.src = `${BASE_PATH}/${query}`;
}

function followParty(): void {
  const place = new SafeStorage("sessionStorage", display.frame.name).getItem("romp:display");
  if (place) phones.join((JSON.parse(place) as { sessionId: string }).sessionId);
}

async function askServer(): Promise<void> {
  const answers = await Promise.all([
    api<{ games: GameListing[] }>("/games"),
    api<{ failures: GameFailure[]; thrown?: { game: string; stack: string } }>("/dev/failures"),
  ]);
  if (JSON.stringify(answers) === shown) return;
  shown = JSON.stringify(answers);
  const [{ games }, { failures, thrown }] = answers;
  // A maker has come for their own game, if there is one.
  const game = new URLSearchParams(location.search).get("game") ?? games.find(({ face }) => face)?.id ?? CUP;
  const choices = [{ id: CUP, title: devWords.cup() }, ...games.filter(({ needsWorld }) => !needsWorld)];
  const wasListed = picker.value === game;
  fill(picker, ...choices.map(({ id, title }) => el("option", { value: id }, title)));
  picker.value = game;
  problems.showFailures(failures, thrown);
  const face = games.find(({ id }) => id === game)?.face;
  const isEditedInLobby = face !== shownFace && display.frame.contentDocument?.body?.dataset.phase === "lobby";
  shownFace = face;
  // A fresh display asks again for a game that has only now loaded, and shows an edit at once.
  if (!display.frame.src || isEditedInLobby || (!wasListed && picker.value === game)) play(game);
}

async function keepAsking(): Promise<void> {
  // With no answer, the screens themselves say that Romp is off.
  await askServer().catch(() => {});
  setTimeout(keepAsking, ASK_EVERY_MS);
}

document.title = devWords.title();
document.body.append(
  el("header", {}, el("h1", {}, devWords.title()), el("label", {}, devWords.game(), picker), phones.addButton),
  problems.element,
  el("main", {}, el("div", { className: "tv" }, display.box), phones.element),
);
problems.listenTo(display.frame);
addEventListener("storage", followParty);
followParty();
void keepAsking();

/** The part of a face that is on the phone: a panel for the player alone, above the controls for the game's moves. */
import { movesOf } from "@romp/shared/games/listing";
import type { Envelope } from "@romp/shared/kit/match";
import { teamOf } from "@romp/shared/kit/teams";
import { colorOf, type Look } from "@romp/shared/looks";
import { el, fill } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import { drawing } from "../../ui/icon.ts";
import { words } from "../../words/kit.ts";
import { moveControls } from "../controls/move-controls.ts";
import type { ControlsContext } from "../game-client.ts";
import type { GameLink } from "../game-link.ts";
import { heroPortrait } from "../heroes/portrait.ts";
import { armsMove } from "../heroes/stance.ts";
import { easel, Pen } from "../pen.ts";
import type { Face, PhoneView } from "./face.ts";
import { guarded } from "./faults.ts";
import { phoneViewOf, playersOf } from "./phone-view.ts";
import "./phone.css";

function teamBadge(index: number): HTMLElement {
  const { name, color, emblem } = teamOf(index);
  const style = { background: color };
  return el(
    "p",
    { className: "face-team", style },
    drawing("face-emblem", 24, emblem),
    words.yourTeam({ team: name() }),
  );
}

/** For finding oneself on the big screen. */
function heroTile(look: Look): HTMLElement {
  const portrait = heroPortrait(look, 120);
  portrait.removeAttribute("style");
  return el("div", { className: "face-hero", ariaHidden: "true", style: { borderColor: colorOf(look) } }, portrait);
}

function posePicture(look: Look, pose: NonNullable<PhoneView["pose"]>): HTMLElement {
  if (pose === "unknown") return el("div", { className: "face-pose unknown", ariaHidden: "true" }, "?");
  const { left, right, squats = false } = pose;
  const ariaLabel = words.pose({ left, right, squats: squats ? "yes" : "no" });
  const portrait = heroPortrait(look, 300, armsMove({ left, right }, squats));
  portrait.removeAttribute("style");
  return el("div", { className: "face-pose", role: "img", ariaLabel }, portrait);
}

/** The prompt says the same in words. */
function paintedPicture({ box, paint }: NonNullable<PhoneView["picture"]>): HTMLElement {
  const scale = (300 * devicePixelRatio) / box.height;
  const ctx = easel(Math.ceil(scale * box.width), Math.ceil(scale * box.height));
  const pen = new Pen(ctx);
  pen.at(-scale * box.left, -scale * box.top, 0, () => paint(pen, undefined), scale);
  return el("div", { className: "face-pose", ariaHidden: "true" }, ctx.canvas);
}

/** The player's hero, team, prompt and pose. `onShow` hears each new view. */
export function facePanel(
  face: Face,
  { link, signal }: Pick<ControlsContext, "link" | "signal">,
  onShow?: (view: PhoneView, own: unknown) => void,
): HTMLElement {
  const [team, pose] = [el("div"), el("div", { className: "face-pose-slot" })];
  const prompt = el("p", { className: "face-prompt", role: "status" });
  const row = el("div", { className: "face-row" }, prompt);
  const show = ({ view: envelope }: NonNullable<GameLink["view"]>): void => {
    const { shown, team: index } = envelope as Envelope;
    const look = playersOf(link).find(({ id }) => id === link.playerId)?.look;
    const view = phoneViewOf(face, link);
    const text = view.prompt ?? face.game.words?.blurb() ?? "";
    if (prompt.textContent !== text) prompt.textContent = text;
    prompt.dataset.tone = view.tone ?? "plain";
    if (look && row.firstChild === prompt) row.prepend(heroTile(look));
    fill(team, index !== undefined && teamBadge(index));
    fill(pose, view.picture ? paintedPicture(view.picture) : view.pose && look && posePicture(look, view.pose));
    onShow?.(view, shown);
  };
  if (link.view) show(link.view);
  link.on("game:view", show, signal);
  link.on("game:event", ({ type }) => face.buzz?.[type] && buzz(face.buzz[type]), signal);
  return el("div", { className: "face-panel" }, team, row, pose);
}

/** A face's own controls, and the way to tell them what is new. */
function ownControls(
  face: Face,
  { link, signal }: ControlsContext,
): { element: HTMLElement; tell(own: unknown): void } {
  const element = el("div", { className: "face-controls face-own" });
  const hear = (listener: (event: { type: string }) => void): void => link.on("game:event", listener, signal);
  const update = guarded(face, "controls", () => face.controls?.(element, { send: link.send, hear }));
  return { element, tell: (own) => guarded(face, "controls", () => update?.(own)) };
}

export function mountFace(face: Face, root: HTMLElement, context: ControlsContext): void {
  const isPractice = context.scene === null;
  const controls = moveControls(context.body, movesOf(face.game), context.signal, face.captions);
  const usual = el("div", { className: "face-controls" }, controls.element);
  const own = face.controls && !isPractice ? ownControls(face, context) : undefined;
  const practice = isPractice && guarded(face, "practiceChoices", () => face.practiceChoices?.());
  if (practice) controls.show({ choices: practice });
  const onShow = ({ moves, choices = [] }: PhoneView, shown: unknown): void => {
    usual.hidden = own !== undefined && !moves?.length && choices.length === 0;
    controls.show({ moves: usual.hidden ? [] : moves, choices });
    if (!own) return;
    own.element.hidden = !usual.hidden;
    own.tell(shown);
  };
  root.append(el("div", { className: "face" }, !isPractice && facePanel(face, context, onShow), usual, own?.element));
}

import type { CupStanding } from "@romp/shared/protocol/cup";
import { gameTitle } from "../../games/offer.ts";
import { type Goal, goalHeadline } from "../../ui/clock-gauges.ts";
import { championHeadline, describeAward } from "../../ui/cup-verdict.ts";
import { el } from "../../ui/dom.ts";
import { FONT_FAMILY } from "../../ui/palette.ts";
import { button } from "../../ui/widgets.ts";
import { cupWords } from "../../words/cup.ts";
import { paintKeepsake } from "./paint-keepsake.ts";

const FILE_NAME = "romp-party-cup.jpg";
const JPEG = "image/jpeg";

/** Browsers share files only from a secure page. */
async function shareButton(canvas: HTMLCanvasElement): Promise<HTMLElement | false> {
  if (!("canShare" in navigator)) return false;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, JPEG));
  const data = { files: blob ? [new File([blob], FILE_NAME, { type: JPEG })] : [] };
  // It rejects when the person changes their mind.
  return navigator.canShare(data) && button(cupWords.share(), () => navigator.share(data).catch(() => {}));
}

/** A picture of the result. It is an image and a download link, since those two work on a page served by plain HTTP. */
export async function keepsake(
  standings: readonly CupStanding[],
  ownId: string | null,
  goal: Goal | null,
): Promise<HTMLElement> {
  const own = standings.find(({ playerId }) => playerId === ownId);
  const names = standings.map(({ name }) => name).join("");
  await Promise.allSettled([document.fonts.load(`700 1em ${FONT_FAMILY}`, `Romp${names}`)]);
  const canvas = paintKeepsake(standings, own, goal);
  const src = canvas.toDataURL(JPEG);
  const alt = [
    cupWords.picture({ headline: goal ? goalHeadline(goal) : championHeadline(standings) }),
    own && !goal && cupWords.ownStanding({ place: own.place, points: own.points }),
    ...(own?.award ? Object.values(describeAward(own.award, gameTitle)) : []),
  ];
  return el(
    "div",
    { className: "keepsake" },
    el("img", { src, alt: alt.filter(Boolean).join(" · ") }),
    el(
      "div",
      {},
      el("a", { className: "ui-button", href: src, download: FILE_NAME }, cupWords.save()),
      (await shareButton(canvas)) || el("small", {}, cupWords.holdToSave()),
    ),
  );
}

import { HTTPS_INFO_PATH, type HttpsInfo } from "@romp/shared/protocol/https-info";
import { TROUBLES, Trouble } from "../../input/camera/trouble.ts";
import { api } from "../../net/api.ts";
import { chosenLanguageQuery } from "../../net/page-language.ts";
import { BASE_PATH } from "../../net/server-address.ts";
import { type Child, el } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
import { webcamWords } from "../../words/webcam.ts";

/** Where a phone's advice would be wrong for a computer. */
const ADVICE: Partial<Record<Trouble["kind"], () => string>> = {
  busy: webcamWords.busyAdvice,
  stopped: webcamWords.stoppedAdvice,
  no_camera: webcamWords.noCameraAdvice,
};

function card(title: string, lines: Child[], action: Child): HTMLElement {
  const paragraphs = [...lines, webcamWords.otherWays()].map((line) => line && el("p", {}, line));
  return el("section", { className: "webcam-card", role: "alert" }, el("h2", {}, title), ...paragraphs, action);
}

export function troubleCard(error: unknown, retry: () => void): HTMLElement {
  const kind = error instanceof Trouble ? error.kind : "model";
  const { title, advice } = TROUBLES[kind];
  return card(title(), [(ADVICE[kind] ?? advice)()], button(webcamWords.tryAgain(), retry, "main"));
}

/** `leave` is called before the page is, so that coming back does not show this again. */
export async function insecureCard(leave: () => void): Promise<HTMLElement> {
  const info = await api<HttpsInfo>(HTTPS_INFO_PATH).catch(() => null);
  const address = `http://localhost${location.port && `:${location.port}`}${BASE_PATH}`;
  const lines = [webcamWords.insecureAdvice({ address })];
  if (!info?.secureOrigin) return card(webcamWords.insecureTitle(), lines, null);
  const move = (): void => {
    leave();
    location.assign(`${info.secureOrigin}/${chosenLanguageQuery()}`);
  };
  return card(
    webcamWords.insecureTitle(),
    [...lines, webcamWords.insecureElsewhere(), info.warning && webcamWords.insecureWarning()],
    button(webcamWords.openSecure(), move, "main"),
  );
}

import { PROFILE_LIMITS, type ProfileName } from "@romp/shared/protocol/progress";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { cleanName } from "@romp/shared/protocol/typed-text";
import { gamesOnOffer, gameTitle } from "../../games/offer.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { profileView } from "../../ui/progress/profile-view.ts";
import { ownTimeZone } from "../../ui/progress/weeks.ts";
import { toast } from "../../ui/toast.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { button, choice } from "../../ui/widgets.ts";
import { isolated } from "../../ui/wording.ts";
import { phoneWords } from "../../words/phone.ts";
import { progressWords } from "../../words/progress.ts";
import { openSheet } from "../sheet.ts";

function newProfileForm(link: PhoneLink, value: string): HTMLElement {
  const input = el("input", { value, dir: "auto", spellcheck: false, attributes: { autocomplete: "off" } });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const name = cleanName(input.value);
    if (name) link.send("profile:create", { name, timeZone: ownTimeZone() });
    else toast(progressWords.nameMissing());
  };
  return el(
    "form",
    { className: "progress-new", onsubmit },
    el("label", {}, progressWords.name(), input),
    el("button", { className: "ui-button main" }, progressWords.start()),
  );
}

function chooser(link: PhoneLink, profiles: readonly ProfileName[], inUse: string | null): HTMLElement {
  const options = [...profiles.map(({ id, name }) => [id, name] as const), [null, progressWords.nobody()] as const];
  const who = choice<string | null>(progressWords.playingAs(), options, (profileId) =>
    link.send("profile:use", { profileId, timeZone: ownTimeZone() }),
  );
  who.show(inUse);
  return who.element;
}

/** The profiles on this phone, and the one that it plays as. */
export function openProgressSheet(link: PhoneLink): void {
  openSheet(phoneWords.progress(), new AbortController().signal, (signal, close) => {
    link.on("status", close, signal);
    link.on("game_started", () => link.slot?.playing && close(), signal);
    const page = el("div", { className: "progress" }, progressWords.loading());
    const view = el("div");
    let usedBefore: string | null | undefined;

    function show({ profiles, inUse, keptBy }: ServerMessages["profiles"]): void {
      const name = link.slot?.name ?? "";
      if (keptBy) return fill(page, el("p", {}, progressWords.keptBy({ keptBy, name: isolated(name) })));
      const used = profiles.find(({ id }) => id === inUse);
      // Whoever takes the phone and picks their profile wants their name on the big screen too.
      const isNewPick = usedBefore !== undefined && usedBefore !== inUse;
      const isNameFree = !link.lobby?.namesHandedOut && !link.slot?.personId;
      if (used && isNewPick && isNameFree && used.name !== name) link.send("set_name", { name: used.name });
      usedBefore = inUse;
      if (profiles.length === 0) {
        return fill(page, el("p", {}, progressWords.why({ game: gameTitle("dash") })), newProfileForm(link, name));
      }
      const add = button(progressWords.another(), () => {
        const form = newProfileForm(link, "");
        add.replaceWith(form);
        form.querySelector("input")?.focus();
      });
      fill(view, !used && progressWords.nobodyNote());
      fill(page, chooser(link, profiles, inUse), view, profiles.length < PROFILE_LIMITS.perDevice && add);
      if (used) link.send("profile:read", { profileId: used.id });
    }

    link.on("profiles", show, signal);
    // A refusal leaves things as they were, and the page must not go on saying that it is loading.
    link.on("error", () => usedBefore === undefined && fill(page, phoneWords.progressFailed()), signal);
    watchLobby(
      link,
      signal,
      () => [link.slot?.personId],
      () => link.send("profile:list"),
    );
    link.on(
      "profile",
      ({ profile }) =>
        fill(
          view,
          profileView(profile, gamesOnOffer(), () => link.send("profile:delete", { profileId: profile.id })),
        ),
      signal,
    );
    return [page];
  });
}

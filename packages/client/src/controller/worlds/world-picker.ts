import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { gamesOnOffer } from "../../games/offer.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
import { around } from "../../ui/wording.ts";
import { accountWords } from "../../words/account.ts";
import { openSheet } from "../sheet.ts";
import { Account, type WorldListing } from "./account.ts";
import { signInForm } from "./sign-in-form.ts";
import { StepPanel } from "./step-panel.ts";
import { nameOf, newWorldForm, worldList } from "./world-list.ts";
import { worldMap } from "./world-map.ts";
import "./world-picker.css";

/** Takes a host from signing in to an open world. */
export function openWorldPicker(link: PhoneLink, game: string): void {
  const page = new AbortController();
  openSheet(accountWords.islands(), page.signal, (signal, close) => {
    // It outlasts a dropped socket, since a trip to a password manager drops one.
    link.on("status", ({ state }) => state === "closed" && page.abort(), signal);
    return [picker(link, (world) => requestGame(link, game, world).then(close))];
  });
}

function picker(link: PhoneLink, request: (world: WorldListing) => Promise<void>): HTMLElement {
  const account = new Account(link);
  const { sessionId } = link;
  const step = new StepPanel();

  /** Whatever needs the account leads back to signing in once that has expired. */
  function signedIn(work: () => Promise<void>): Promise<void> {
    return step.attempt(() =>
      work().catch((error: unknown) => {
        if (error instanceof Refusal && error.code === "AUTH_FAILED") {
          account.expire();
          showSignIn();
        }
        throw error;
      }),
    );
  }

  function showSignIn(): void {
    const submit: Account["signIn"] = (...typed) =>
      step.attempt(async () => {
        await account.signIn(...typed);
        await showWorlds();
      });
    step.show(accountWords.signInTitle(), signInForm(account.email, accountWords.whyForOwners(), submit));
  }

  function signOut(): void {
    account.signOut();
    showSignIn();
  }

  async function showWorlds(): Promise<void> {
    const again = button(accountWords.tryAgain(), () => signedIn(showWorlds));
    const worlds = await account.worlds().catch((error: unknown) => {
      step.show(accountWords.listFailed(), again);
      throw error;
    });
    step.show(
      worlds.length > 0 ? accountWords.pickOne() : accountWords.makeFirst(),
      worlds.length > 0 && worldList(worlds, { sessionId, open: (world) => signedIn(() => open(world)), askToDelete }),
      newWorldForm(worlds, (name) => signedIn(() => create(name))),
      el(
        "div",
        { className: "world-account" },
        el("small", {}, account.email),
        button(accountWords.signOut(), signOut),
      ),
    );
  }

  async function create(name: string): Promise<void> {
    const world = await account.create(name);
    // If it will not open just now, it must be in the list, or a second tap would make a second one.
    await open(world).catch(async (error: unknown) => {
      await showWorlds();
      throw error;
    });
  }

  async function open(world: WorldListing): Promise<void> {
    await request(world).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.link)) throw error;
      offerToJoin(world, error.link.slice(error.link.lastIndexOf("/") + 1), accountWords.onePartyOnly());
    });
  }

  function offerToJoin(world: WorldListing, openIn: string, detail: string): void {
    // Beside this page: this phone's sign-in and device id belong to the address that it is on.
    const go = el(
      "a",
      { className: "ui-button main", href: new URL(openIn, location.href).href },
      accountWords.joinThere(),
    );
    ask(world, accountWords.openElsewhere, detail, go, accountWords.back());
  }

  function askToDelete(world: WorldListing): void {
    const { openIn } = world;
    if (openIn && openIn !== sessionId) return offerToJoin(world, openIn, accountWords.deleteThere());
    const confirm = button(accountWords.deleteForGood(), () =>
      signedIn(async () => {
        if (link.lobby?.worldId === world.id) await requestGame(link, plainGame(), null);
        await account.delete(world);
        await showWorlds();
      }),
    );
    confirm.classList.add("danger");
    ask(
      world,
      accountWords.willBeGone,
      openIn ? accountWords.lossWithParty() : accountWords.loss(),
      confirm,
      accountWords.keep(),
    );
  }

  function ask(
    world: WorldListing,
    news: (params: { name: string }) => string,
    detail: string,
    yes: HTMLElement,
    no: string,
  ): void {
    step.show(
      el("span", {}, ...around(nameOf(world), (name) => news({ name }))),
      el("div", { className: "world-row" }, worldMap(world.seed), el("p", {}, detail)),
      yes,
      button(no, () => signedIn(showWorlds)),
    );
  }

  if (account.token) {
    step.show(accountWords.finding());
    void signedIn(showWorlds);
  } else showSignIn();
  return step.element;
}

/** Where a party goes when its world is deleted. */
const plainGame = (): string => Object.entries(gamesOnOffer()).find(([, { needsWorld }]) => !needsWorld)?.[0] ?? "";

/** Asks the party to move to a game, and its world if it has one. The answer is a lobby that names them, or an error. */
function requestGame(link: PhoneLink, game: string, world: WorldListing | null): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      if (link.status.state !== "online") reject(new Error(accountWords.offline()));
      else if (link.lobby?.game === game && link.lobby.worldId === (world?.id ?? null)) resolve();
    };
    link.on("lobby_update", check, waiting.signal);
    link.on("status", check, waiting.signal);
    link.on("error", (error) => reject(Refusal.from(error)), waiting.signal);
    const accountToken = link.memory.get("accountToken");
    link.send("select_game", { game, worldId: world?.id, accountToken } as ClientMessages["select_game"]);
    check();
  }).finally(() => waiting.abort());
}

import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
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
  openSheet("Islands", page.signal, (signal, close) => {
    // It outlasts a dropped socket, since a trip to a password manager drops one.
    link.on("status", ({ state }) => state === "closed" && page.abort(), signal);
    return [picker(new Account(link.memory), (world) => requestWorld(link, game, world).then(close))];
  });
}

function picker(account: Account, request: (world: WorldListing) => Promise<void>): HTMLElement {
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
    step.show("An island keeps what you build", signInForm(account.email, submit));
  }

  function signOut(): void {
    account.signOut();
    showSignIn();
  }

  async function showWorlds(): Promise<void> {
    const again = button("Try again", () => signedIn(showWorlds));
    const worlds = await account.worlds().catch((error: unknown) => {
      step.show("Your islands didn't load", again);
      throw error;
    });
    step.show(
      worlds.length > 0 ? "Tap one to take the party there" : "Make your first island",
      worlds.length > 0 && worldList(worlds, { open: (world) => signedIn(() => open(world)), askToDelete }),
      newWorldForm(worlds, (name) => signedIn(() => create(name))),
      el("div", { className: "world-account" }, el("small", {}, account.email), button("Sign out", signOut)),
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
      // By path alone: this phone's sign-in and device id belong to the address that it is on.
      const href = new URL(error.link).pathname;
      const go = el("a", { className: "ui-button main", href }, "Join that party");
      ask(world, " is open in another party", "An island is in one party at a time.", go, "Back");
    });
  }

  function askToDelete(world: WorldListing): void {
    const confirm = button("Delete for good", () => signedIn(() => account.delete(world).then(showWorlds)));
    confirm.classList.add("danger");
    ask(world, " will be gone", "So will all that was built there, and everyone's shells.", confirm, "Keep it");
  }

  function ask(world: WorldListing, news: string, detail: string, yes: HTMLElement, no: string): void {
    step.show(
      el("span", {}, nameOf(world), news),
      el("div", { className: "world-row" }, worldMap(world.seed), el("p", {}, detail)),
      yes,
      button(no, () => signedIn(showWorlds)),
    );
  }

  if (account.token) {
    step.show("Finding your islands…");
    void signedIn(showWorlds);
  } else showSignIn();
  return step.element;
}

/** Asks the party to move to a world. The answer is a lobby that names it, or an error. */
function requestWorld(link: PhoneLink, game: string, world: WorldListing): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      if (link.status.state !== "online") reject(new Error("offline"));
      else if (link.lobby?.game === game && link.lobby.worldName === world.name) resolve();
    };
    link.on("lobby_update", check, waiting.signal);
    link.on("status", check, waiting.signal);
    link.on("error", (error) => reject(new Refusal(error.code, error.message, error.link)), waiting.signal);
    const accountToken = link.memory.get("accountToken");
    link.send("select_game", { game, worldId: world.id, accountToken } as ClientMessages["select_game"]);
    check();
  }).finally(() => waiting.abort());
}

import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { GAME_CLIENTS } from "../../games/registry.ts";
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

const WHO_NEEDS_ONE = "Only the owner needs an account. Guests just scan and play.";

/** Takes a host from signing in to an open world. */
export function openWorldPicker(link: PhoneLink, game: string): void {
  const page = new AbortController();
  openSheet("Islands", page.signal, (signal, close) => {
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
    step.show("An island keeps what you build", signInForm(account.email, WHO_NEEDS_ONE, submit));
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
      worlds.length > 0 && worldList(worlds, { sessionId, open: (world) => signedIn(() => open(world)), askToDelete }),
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
      offerToJoin(world, error.link.slice(error.link.lastIndexOf("/") + 1), "An island is in one party at a time.");
    });
  }

  function offerToJoin(world: WorldListing, openIn: string, detail: string): void {
    // Beside this page: this phone's sign-in and device id belong to the address that it is on.
    const go = el("a", { className: "ui-button main", href: new URL(openIn, location.href).href }, "Join that party");
    ask(world, " is open in another party", detail, go, "Back");
  }

  function askToDelete(world: WorldListing): void {
    const { openIn } = world;
    if (openIn && openIn !== sessionId) return offerToJoin(world, openIn, "You can delete it from there.");
    const confirm = button("Delete for good", () =>
      signedIn(async () => {
        if (link.lobby?.worldId === world.id) await requestGame(link, plainGame(), null);
        await account.delete(world);
        await showWorlds();
      }),
    );
    confirm.classList.add("danger");
    const loss = "So will all that was built there, and everyone's shells.";
    ask(
      world,
      " will be gone",
      openIn ? `${loss} The party is there now, and will go back to the lobby.` : loss,
      confirm,
      "Keep it",
    );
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

/** Where a party goes when its world is deleted. */
const plainGame = (): string => Object.keys(GAME_CLIENTS).find((game) => !GAME_CLIENTS[game]?.needsWorld) ?? "";

/** Asks the party to move to a game, and its world if it has one. The answer is a lobby that names them, or an error. */
function requestGame(link: PhoneLink, game: string, world: WorldListing | null): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      if (link.status.state !== "online") reject(new Error("offline"));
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

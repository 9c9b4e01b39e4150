import { Refusal } from "@romp/shared/protocol/codes";
import type { PhoneLink } from "../../net/phone-link.ts";
import { type Child, el } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { button } from "../../ui/widgets.ts";
import { around } from "../../ui/wording.ts";
import { accountWords } from "../../words/account.ts";
import { openSheet } from "../sheet.ts";
import { Account } from "./account.ts";
import { leaveWorlds, requestOurIsland, requestWorld, shareWithScreen } from "./party-requests.ts";
import { Shelf, type WorldListing } from "./shelf.ts";
import { signInForm } from "./sign-in-form.ts";
import { StepPanel } from "./step-panel.ts";
import { download, importButton, worldEditor } from "./world-editor.ts";
import { nameOf, newWorldForm, worldList } from "./world-list.ts";
import { worldMap } from "./world-map.ts";
import "./world-picker.css";

/** The game's tile. With no account it goes straight to our island, and the list is for when that will not do. */
export function pickWorld(link: PhoneLink, game: string): void {
  const { token, email } = new Account(link);
  if (token || email || link.lobby?.game === game) openWorldPicker(link, game);
  else requestOurIsland(link, game).catch((trouble: Error) => openWorldPicker(link, game, trouble));
}

export function openWorldPicker(link: PhoneLink, game: string, trouble?: Error): void {
  const page = new AbortController();
  openSheet(accountWords.islands(), page.signal, (signal, close) => {
    // It outlasts a dropped socket, since a trip to a password manager drops one.
    link.on("status", ({ state }) => state === "closed" && page.abort(), signal);
    const picker = new WorldPicker(link, game, close, signal);
    void picker.start(trouble);
    return [picker.step.element];
  });
}

/** Takes a host from the list of their worlds to an open one, or to looking after one. */
class WorldPicker {
  readonly step = new StepPanel();
  readonly #link: PhoneLink;
  readonly #game: string;
  readonly #close: () => void;
  readonly #account: Account;
  readonly #shelf: Shelf;
  #keyHint?: HTMLElement;

  constructor(link: PhoneLink, game: string, close: () => void, signal: AbortSignal) {
    this.#link = link;
    this.#game = game;
    this.#close = close;
    this.#account = new Account(link);
    this.#shelf = new Shelf(link.memory);
    link.on("home:shared", () => this.#keyHint?.isConnected && this.#backToList(), signal);
  }

  async start(trouble?: Error): Promise<void> {
    if (!trouble && this.#account.email && !this.#account.token) return this.#showSignIn();
    this.step.show(accountWords.finding());
    await this.#attempt(async () => {
      await this.#showWorlds();
      if (trouble) await this.#goTo(Promise.reject(trouble));
    });
  }

  /** Whatever needs the account leads back to signing in once that has expired. */
  #attempt(work: () => Promise<void>): Promise<void> {
    return this.step.attempt(() =>
      work().catch((error: unknown) => {
        if (error instanceof Refusal && error.code === "AUTH_FAILED") {
          this.#account.expire();
          this.#showSignIn();
        }
        throw error;
      }),
    );
  }

  readonly #backToList = (): Promise<void> => this.#attempt(() => this.#showWorlds());

  #showSignIn(next = (): Promise<void> | void => this.#showWorlds()): void {
    const submit: Account["signIn"] = (...typed) =>
      this.step.attempt(async () => {
        await this.#account.signIn(...typed);
        await next();
      });
    const form = signInForm(this.#account.email, accountWords.whyForOwners(), submit);
    this.step.show(accountWords.signInTitle(), form, button(accountWords.withoutAccount(), this.#backToList));
  }

  async #showWorlds(): Promise<void> {
    const worlds = await this.#shelf.list().catch((error: unknown) => {
      this.step.show(accountWords.listFailed(), button(accountWords.tryAgain(), this.#backToList));
      throw error;
    });
    const { lobby, sessionId } = this.#link;
    const { token } = this.#account;
    const isInAnothers = Boolean(lobby?.worldId) && !worlds.some(({ id }) => id === lobby?.worldId);
    this.#keyHint = el("p", {}, accountWords.noKey());
    const openOurs = (): void => {
      const request = requestOurIsland(this.#link, this.#game);
      void this.#attempt(() => this.#goTo(request));
      // The party may be there already, and then no answer comes.
      if (isInAnothers) this.#close();
    };
    this.step.show(
      worlds.length > 0 ? accountWords.pickOne() : token ? accountWords.makeFirst() : accountWords.noneOnPhone(),
      worlds.length > 0 &&
        worldList(worlds, {
          sessionId,
          open: (world) => this.#attempt(() => this.#open(world)),
          edit: (world) => this.#edit(world),
          askToDelete: (world) => this.#askToDelete(world),
        }),
      isInAnothers && this.#keyHint,
      token && newWorldForm(worlds, (name) => this.#attempt(() => this.#create(name))),
      !worlds.some(({ isHome }) => isHome) &&
        button(
          token ? accountWords.openScreens() : accountWords.openOurs(),
          openOurs,
          token || isInAnothers ? "plain" : "main",
        ),
      ...importButton((file) => this.#change(() => this.#shelf.import(file), accountWords.imported())),
      this.#accountRow(),
    );
  }

  #accountRow(): HTMLElement {
    const signOut = (): void => {
      this.#account.signOut();
      this.#showSignIn();
    };
    const [text, action] = this.#account.token
      ? [this.#account.email, button(accountWords.signOut(), signOut)]
      : [accountWords.whySignIn(), button(accountWords.signIn(), () => this.#showSignIn())];
    return el("div", { className: "world-account" }, el("small", {}, text), action);
  }

  /** Ends at the list, which shows what it did. */
  #change(work: () => Promise<unknown>, news?: string): Promise<void> {
    return this.#attempt(async () => {
      await work();
      await this.#showWorlds();
      if (news) toast(news);
    });
  }

  async #create(name: string): Promise<void> {
    const world = await this.#shelf.create(name);
    // If it will not open just now, it must be in the list, or a second tap would make a second one.
    await this.#open(world).catch(async (error: unknown) => {
      await this.#showWorlds();
      throw error;
    });
  }

  #open(world: WorldListing): Promise<void> {
    return this.#goTo(requestWorld(this.#link, this.#game, world), world);
  }

  #goTo(request: Promise<void>, world?: WorldListing): Promise<void> {
    return request.then(this.#close, (error: unknown) => {
      if (!(error instanceof Refusal && error.link)) throw error;
      this.#offerToJoin(world, error.link.slice(error.link.lastIndexOf("/") + 1), accountWords.onePartyOnly());
    });
  }

  #edit(world: WorldListing): void {
    const editor = worldEditor(world, {
      rename: (name) => this.#change(() => this.#shelf.rename(world, name)),
      export: () => this.#attempt(async () => download(await this.#shelf.export(world))),
      claim: () => (this.#account.token ? this.#askToClaim(world) : this.#showSignIn(() => this.#askToClaim(world))),
      share: () => this.#change(() => shareWithScreen(this.#link, world), accountWords.screenHasKey()),
      back: this.#backToList,
    });
    this.step.show(nameOf(world), ...editor);
  }

  #askToClaim(world: WorldListing): void {
    const claim = (): Promise<void> => this.#change(() => this.#shelf.claim(world), accountWords.claimed());
    const yes = button(accountWords.claim(), claim, "main");
    this.#ask(world, accountWords.willBeYours, accountWords.claimEffect(), yes, accountWords.back());
  }

  #offerToJoin(world: WorldListing | undefined, openIn: string, detail: string): void {
    // Beside this page: this phone's sign-in and device id belong to the address that it is on.
    const { href } = new URL(openIn, location.href);
    const go = el("a", { className: "ui-button main", href }, accountWords.joinThere());
    if (world) return this.#ask(world, accountWords.openElsewhere, detail, go, accountWords.back());
    this.step.show(
      accountWords.oursElsewhere(),
      el("p", {}, detail),
      go,
      button(accountWords.back(), this.#backToList),
    );
  }

  #askToDelete(world: WorldListing): void {
    const { openIn } = world;
    if (openIn && openIn !== this.#link.sessionId) return this.#offerToJoin(world, openIn, accountWords.deleteThere());
    const confirm = button(accountWords.deleteForGood(), () =>
      this.#change(() => leaveWorlds(this.#link, [world]).then(() => this.#shelf.delete(world))),
    );
    confirm.classList.add("danger");
    const loss = openIn ? accountWords.lossWithParty() : accountWords.loss();
    this.#ask(world, accountWords.willBeGone, loss, confirm, accountWords.keep());
  }

  #ask(world: WorldListing, news: (params: { name: string }) => string, detail: string, yes: Child, no: string): void {
    this.step.show(
      el("span", {}, ...around(nameOf(world), (name) => news({ name }))),
      el("div", { className: "world-row" }, worldMap(world.seed), el("p", {}, detail)),
      yes,
      button(no, this.#backToList),
    );
  }
}

import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Game } from "@romp/shared/games/game";
import type { GameFailure, GameListing } from "@romp/shared/games/listing";
import { checkFitsWith } from "@romp/shared/games/offer";
import { GAMES } from "@romp/shared/games/registry";
import { watch } from "chokidar";
import { bundleFace, bundleRules } from "./bundle.ts";
import { LoadFailure } from "./load-failure.ts";
import { runRules } from "./run-rules.ts";

const MOST_GAMES = 100;
const MOST_ICON_BYTES = 100_000;
/** A match that began before an edit still asks for the files that it began with. */
const EDITIONS_KEPT = 20;
/** An editor saves in several steps, and a folder is copied file by file. */
const SETTLE_MS = 100;
const WATCHED_FILE = /\.([cm]?[jt]sx?|json|css|svg|png|jpe?g|webp|gif)$/;
const WATCHED_DEPTH = 5;

interface Edition {
  game: Game;
  /** Of its rules, its face and its icon together. */
  digest: string;
  files: { "face.js": string; "icon.svg"?: string };
}

const isPassedOver = (path: string): boolean => /^(\.|node_modules$)/.test(basename(path));
const holdsGame = (folder: string): boolean => ["rules.ts", "face.ts"].some((file) => existsSync(join(folder, file)));

function readIcon(folder: string): string | undefined {
  const path = join(folder, "icon.svg");
  if (!existsSync(path)) return undefined;
  if (statSync(path).size > MOST_ICON_BYTES) throw new LoadFailure(`This is over ${MOST_ICON_BYTES / 1000} KB.`, path);
  return readFileSync(path, "utf8");
}

export function describeFailure({ folder, file, line, problem }: GameFailure): string {
  return `The game in "${folder}" did not load. ${file}${line ? `:${line}` : ""}: ${problem}`;
}

/** The games in a folder outside Romp. Each stands or fails alone, and a broken edit leaves the one before in place. */
export class GamesFolder {
  readonly path: string;
  /** The last exception in play, with the places in the maker's own files. The next edit clears it. */
  thrown: { game: string; stack: string } | null = null;
  /** By each game's folder, newest first. */
  readonly #editions = new Map<string, [Edition, ...Edition[]]>();
  /** The last run of each folder's rules. An edit elsewhere does not run them again, even if they failed. */
  readonly #runs = new Map<string, { digest: string; game: Promise<Game> }>();
  #failures = new Map<string, LoadFailure>();

  /** Rejects only if there is no such folder. */
  static async open(path: string): Promise<GamesFolder> {
    const folder = new GamesFolder(resolve(path));
    if (!statSync(folder.path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`There is no folder of games at ${folder.path}. Check --games or GAMES_DIR.`);
    }
    await folder.reload();
    return folder;
  }

  private constructor(path: string) {
    this.path = path;
  }

  get games(): Game[] {
    return Array.from(this.#editions.values(), ([{ game }]) => game);
  }

  /** `file` is relative to this folder. */
  get failures(): GameFailure[] {
    return Array.from(this.#failures, ([folder, { problem, file, line }]) => ({
      folder: basename(folder),
      problem,
      file: relative(this.path, file),
      line,
      isOlderOffered: this.#editions.has(folder),
    }));
  }

  noteThrow(game: string, error: unknown): void {
    if (this.#editionsOf(game).length === 0) return;
    const places = String((error as Error).stack)
      .split("\n")
      .filter((line) => line.includes(this.path));
    this.thrown = { game, stack: [String(error), ...places].join("\n") };
  }

  pathsOf(id: string): Pick<GameListing, "face" | "icon"> {
    const [edition] = this.#editionsOf(id);
    if (!edition) return {};
    const base = `/games/${id}/${edition.digest}`;
    return { face: `${base}/face.js`, icon: edition.files["icon.svg"] && `${base}/icon.svg` };
  }

  /** From memory. No request ever names a file on the disk. */
  file(id: string, digest: string, name: string): string | undefined {
    const files = this.#editionsOf(id).find((edition) => edition.digest === digest)?.files;
    return name === "face.js" || name === "icon.svg" ? files?.[name] : undefined;
  }

  async reload(): Promise<void> {
    const folders = this.#listFolders();
    for (const kept of [this.#editions, this.#runs]) {
      for (const folder of kept.keys()) if (!folders.includes(folder)) kept.delete(folder);
    }
    const failures = new Map<string, LoadFailure>();
    // Those on offer go first, so that an id which one gives up is free for a newcomer.
    for (const folder of new Set([...this.#editions.keys(), ...folders])) {
      await this.#load(folder).catch((error: Error) => {
        failures.set(
          folder,
          error instanceof LoadFailure ? error : new LoadFailure(error.message, join(folder, "rules.ts")),
        );
      });
    }
    this.#failures = failures;
    this.thrown = null;
  }

  /** Reloads after each change on the disk, and then calls `onReload`. Gives a way to stop. */
  async watch(onReload: () => void, onError: (error: unknown) => void): Promise<() => Promise<void>> {
    let timer: NodeJS.Timeout | undefined;
    let reloading = Promise.resolve();
    const reload = (): void => {
      reloading = reloading
        .then(() => this.reload())
        .then(onReload)
        .catch(onError);
    };
    const watcher = watch(this.path, {
      ignoreInitial: true,
      depth: WATCHED_DEPTH,
      ignored: (path, stats) =>
        resolve(path) !== this.path && (isPassedOver(path) || (stats?.isFile() === true && !WATCHED_FILE.test(path))),
    });
    watcher.on("error", onError).on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(reload, SETTLE_MS);
    });
    await new Promise<void>((ready) => watcher.once("ready", ready));
    return async () => {
      await watcher.close();
      clearTimeout(timer);
      await reloading;
    };
  }

  #editionsOf(id: string): Edition[] {
    return [...this.#editions.values()].find(([{ game }]) => game.id === id) ?? [];
  }

  /** A maker may well name one game's own folder. */
  #listFolders(): string[] {
    if (holdsGame(this.path)) return [this.path];
    const names = existsSync(this.path) ? readdirSync(this.path).sort() : [];
    return names.map((name) => join(this.path, name)).filter((folder) => !isPassedOver(folder) && holdsGame(folder));
  }

  async #load(folder: string): Promise<void> {
    const before = this.#editions.get(folder);
    if (!before && this.#editions.size >= MOST_GAMES) throw new Error(`A folder may hold up to ${MOST_GAMES} games.`);
    const rules = await bundleRules(folder);
    const files = { "face.js": await bundleFace(folder), "icon.svg": readIcon(folder) };
    const digest = hash("sha256", JSON.stringify([rules, files])).slice(0, 16);
    if (digest === before?.[0].digest) return;
    let run = this.#runs.get(folder);
    if (run?.digest !== digest) run = { digest, game: Promise.resolve().then(() => runRules(folder, rules)) };
    this.#runs.set(folder, run);
    const game = await run.game;
    checkFitsWith([...GAMES, ...this.games.filter((other) => other !== before?.[0].game)], game);
    this.#editions.set(folder, [{ game, digest, files }, ...(before ?? []).slice(0, EDITIONS_KEPT - 1)]);
  }
}

import type { Game } from "@romp/shared/games/game";
import type { Offer } from "@romp/shared/games/offer";
import type { Logger } from "pino";
import { describeFailure, GamesFolder } from "./games-folder.ts";

export interface OfferedFolder {
  folder: GamesFolder;
  stop(): Promise<void>;
}

/** Adds a folder's games to those on offer, keeps up with it, and logs each piece of news once. */
export async function offerFolder(path: string, offer: Offer, log: Logger): Promise<OfferedFolder> {
  const folder = await GamesFolder.open(path);
  const builtIn = offer.games;
  let offered: Game[] = [];
  let reported: string[] = [];

  function update(): void {
    const { games, failures } = folder;
    const fresh = games.filter((game) => !offered.includes(game));
    const gone = offered.filter(({ id }) => !games.some((game) => game.id === id));
    if (fresh.length + gone.length > 0) offer.replace([...builtIn, ...games]);
    for (const { id } of fresh) log.info({ game: id }, "Game loaded");
    for (const { id } of gone) log.info({ game: id }, "Game removed");
    const problems = failures.map(describeFailure);
    for (const problem of problems) if (!reported.includes(problem)) log.error(problem);
    [offered, reported] = [games, problems];
  }

  update();
  if (offered.length + reported.length === 0) log.warn(`No folder in ${folder.path} has a rules.ts and a face.ts yet`);
  const stop = await folder.watch(update, (err) => log.error({ err }, "The games' folder could not be watched"));
  return { folder, stop };
}

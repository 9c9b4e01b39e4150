import { listingOf } from "@romp/shared/games/listing";
import type { Offer } from "@romp/shared/games/offer";
import { Router } from "express";
import type { GamesFolder } from "../outside/games-folder.ts";

export function gameRoutes(offer: Offer, folder: GamesFolder | undefined): Router {
  return Router()
    .get("/games", (_request, response) => {
      const games = offer.games.map((game) => ({ ...listingOf(game), ...folder?.pathsOf(game.id) }));
      response.set("cache-control", "no-cache").json({ games });
    })
    .get("/games/:id/:edition/:file", ({ params: { id, edition, file } }, response, next) => {
      const content = folder?.file(id, edition, file);
      if (content === undefined) return next();
      response.type(file).set({
        "cache-control": "public, max-age=31536000, immutable",
        // Pages on a static host show the icon too.
        "cross-origin-resource-policy": "cross-origin",
        // Opened by itself, an SVG is a page that could run scripts.
        "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
      });
      response.send(content);
    });
}

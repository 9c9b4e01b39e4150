import { gzipSync } from "node:zlib";
import { listingOf } from "@romp/shared/games/listing";
import type { Offer } from "@romp/shared/games/offer";
import { inLanguage } from "@romp/shared/words/catalogue";
import { languageFor } from "@romp/shared/words/language";
import { translated } from "@romp/shared/words/translations";
import { Router } from "express";
import type { GamesFolder } from "../outside/games-folder.ts";

export function gameRoutes(offer: Offer, folder: GamesFolder | undefined): Router {
  return Router()
    .get("/games", (request, response) => {
      const language = languageFor([request.query.language]);
      const games = offer.games.map((game) => {
        const paths = folder?.pathsOf(game.id);
        // Romp's language files say nothing of a game from outside, even one whose area has a name in them.
        const words = game.words && (paths?.face ? inLanguage : translated)(game.words, language);
        return { ...listingOf(game, words), ...paths };
      });
      response.set("cache-control", "no-cache").vary("accept-encoding");
      if (!request.acceptsEncodings("gzip")) return void response.json({ games });
      // This is part of a phone's first load.
      response
        .type("json")
        .set("content-encoding", "gzip")
        .send(gzipSync(JSON.stringify({ games })));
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

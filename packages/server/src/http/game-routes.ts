import { listingOf } from "@romp/shared/games/listing";
import type { Offer } from "@romp/shared/games/offer";
import { Router } from "express";

export function gameRoutes(offer: Offer): Router {
  return Router().get("/games", (_request, response) => {
    response.set("cache-control", "no-cache").json({ games: offer.games.map(listingOf) });
  });
}

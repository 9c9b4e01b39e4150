import { Refusal } from "@romp/shared/protocol/codes";
import { type RequestHandler, Router } from "express";
import type { GamesFolder } from "../outside/games-folder.ts";

/**
 * The maker's page. Its failures quote a game's source, so it is served only when asked for: a request from this machine
 * proves nothing behind a proxy.
 */
export function devRoutes(isOn: boolean, folder: GamesFolder | undefined): Router {
  const ifOn: RequestHandler = (_request, _response, next) =>
    next(isOn ? undefined : Refusal.of("NOT_FOUND", "devPageOff"));
  return Router()
    .get("/dev", ifOn, (request, _response, next) => {
      request.url = "/dev.html";
      next("router");
    })
    .get("/dev/failures", ifOn, (_request, response) => {
      response
        .set("cache-control", "no-store")
        .json({ failures: folder?.failures ?? [], thrown: folder?.thrown ?? undefined });
    });
}

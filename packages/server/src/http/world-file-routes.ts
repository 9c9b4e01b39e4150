import { promisify } from "node:util";
import { Refusal } from "@romp/shared/protocol/codes";
import { MAX_WORLD_FILE_KB } from "@romp/shared/protocol/home";
import express, { Router } from "express";
import { addressKey } from "../network/client-address.ts";
import type { Services } from "../room/services.ts";
import { Attempts } from "../storage/attempts.ts";
import { readWorldFile, writeWorldFile } from "../storage/world-file.ts";
import { ownerOf } from "./world-owners.ts";

/** Whatever its type, since a browser goes by the file's name. */
const readBody = promisify(express.raw({ type: () => true, limit: MAX_WORLD_FILE_KB * 1024 }));

/** These go before the JSON parser, whose limit is far smaller than a world. */
export function worldFileRoutes(services: Services): Router {
  const attempts = new Attempts();
  return Router()
    .get("/worlds/:id/export", async (request, response) => {
      const owner = await ownerOf(request, services);
      const { world } = await owner.get(request.params.id);
      const file = writeWorldFile(world, await services.worlds.read(world.id));
      response.set("cache-control", "no-store").json(file);
    })
    .post("/worlds/import", async (request, response) => {
      const owner = await ownerOf(request, services);
      await attempts.register(addressKey(request.ip ?? ""));
      await readBody(request, response).catch((error: { status?: number }) => {
        if (error.status !== 413) throw error;
        throw Refusal.of("VALIDATION_ERROR", "worldFileTooLarge", { maxKb: MAX_WORLD_FILE_KB });
      });
      const world = readWorldFile(request.body ?? new Uint8Array(), services.offer.games);
      response.status(201).json({ world: await owner.create(world) });
    });
}

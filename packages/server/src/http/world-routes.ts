import { HOME_DEVICE_ID } from "@romp/shared/protocol/home";
import { cleanName, isTooLongForAName, MAX_NAME_CHARACTERS } from "@romp/shared/protocol/typed-text";
import { Router } from "express";
import { z } from "zod";
import { problem } from "../problem.ts";
import type { Services } from "../room/services.ts";
import { deviceKeyOf } from "../storage/homes.ts";
import { parseBody } from "./errors.ts";
import { bearerOf, listingOf, ownerOf } from "./world-owners.ts";

const NAMELESS = problem("worldNameMissing");
const NO_BODY = problem("worldBodyMissing");
const NO_DEVICE = problem("deviceIdUnfit");
const CUT_SHORT = `The name was cut to ${MAX_NAME_CHARACTERS} characters.`;

const named = (typed: z.ZodString): z.ZodType<{ name: string }> =>
  z.object({ name: typed.transform(cleanName).refine(Boolean, NAMELESS) }, NO_BODY);
const newWorld = named(z.string(NAMELESS).max(1000, problem("worldNameTooLong")));
const newName = named(
  z.string(NAMELESS).refine((name) => !isTooLongForAName(name), problem("worldNameOver", { max: MAX_NAME_CHARACTERS })),
);
const claim = z.object({ deviceId: z.string(NO_DEVICE).regex(HOME_DEVICE_ID, NO_DEVICE) }, NO_DEVICE);

export function worldRoutes(services: Services): Router {
  const { accounts, homes, worlds } = services;
  return Router()
    .post("/worlds", async (request, response) => {
      const owner = await ownerOf(request, services);
      const world = parseBody(newWorld, request.body);
      const warning = isTooLongForAName(request.body.name) ? CUT_SHORT : undefined;
      response.status(201).json({ world: await owner.create(world), warning });
    })
    .get("/worlds", async (request, response) => {
      const owner = await ownerOf(request, services);
      response.json({ worlds: await owner.list() });
    })
    .get("/worlds/:id", async (request, response) => {
      const owner = await ownerOf(request, services);
      response.json({ world: (await owner.get(request.params.id)).world });
    })
    .patch("/worlds/:id", async (request, response) => {
      const owner = await ownerOf(request, services);
      const { name } = parseBody(newName, request.body);
      const { world, ownerId } = await owner.get(request.params.id);
      const renamed = await worlds.catalog.rename(world.id, ownerId, name);
      await worlds.retitle(world.id);
      response.json({ world: renamed });
    })
    .post("/worlds/:id/claim", async (request, response) => {
      const accountId = await accounts.signIns.verify(bearerOf(request));
      const home = await homes.get(request.params.id, deviceKeyOf(parseBody(claim, request.body).deviceId));
      await homes.claim(home, accountId);
      await worlds.retitle(home.id);
      response.json({ world: listingOf(home) });
    })
    .delete("/worlds/:id", async (request, response) => {
      const owner = await ownerOf(request, services);
      await owner.delete(request.params.id);
      response.json({ ok: true });
    });
}

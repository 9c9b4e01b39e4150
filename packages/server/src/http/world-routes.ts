import { cleanName, isTooLongForAName, MAX_NAME_CHARACTERS } from "@romp/shared/protocol/typed-text";
import { type Request, Router } from "express";
import { z } from "zod";
import { problem } from "../problem.ts";
import type { Accounts } from "../storage/accounts.ts";
import type { Worlds } from "../storage/worlds.ts";
import { parseBody } from "./errors.ts";

const NAMELESS = problem("worldNameMissing");
const CUT_SHORT = `The name was cut to ${MAX_NAME_CHARACTERS} characters.`;
const newWorld = z.object(
  { name: z.string(NAMELESS).max(1000, problem("worldNameTooLong")).transform(cleanName).refine(Boolean, NAMELESS) },
  problem("worldBodyMissing"),
);

export function worldRoutes(accounts: Accounts, worlds: Worlds): Router {
  const accountOf = (request: Request): Promise<string> =>
    accounts.accountIdOf(request.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1]);

  return Router()
    .post("/worlds", async (request, response) => {
      const accountId = await accountOf(request);
      const { name } = parseBody(newWorld, request.body);
      const warning = isTooLongForAName(request.body.name) ? CUT_SHORT : undefined;
      response.status(201).json({ world: await worlds.catalog.create(accountId, name), warning });
    })
    .get("/worlds", async (request, response) => {
      response.json({ worlds: await worlds.list(await accountOf(request)) });
    })
    .get("/worlds/:id", async (request, response) => {
      response.json({ world: await worlds.catalog.get(request.params.id, await accountOf(request)) });
    })
    .delete("/worlds/:id", async (request, response) => {
      await worlds.delete(request.params.id, await accountOf(request));
      response.json({ ok: true });
    });
}

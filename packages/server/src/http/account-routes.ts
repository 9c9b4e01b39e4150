import { Refusal } from "@romp/shared/protocol/codes";
import { Router } from "express";
import { addressKey } from "../network/client-address.ts";
import type { Services } from "../room/services.ts";
import { confirmationSchema, loginSchema, passwordChangeSchema, registrationSchema } from "../storage/credentials.ts";
import { parseBody } from "./errors.ts";
import { bearerOf } from "./world-owners.ts";

export function accountRoutes({ accounts, worlds }: Services): Router {
  async function refuseIfWorldOpen(accountId: string): Promise<void> {
    const open = (await worlds.list(accountId)).find(({ openIn }) => openIn);
    if (open) throw Refusal.of("CONFLICT", "accountInUse", { name: open.name });
  }

  return Router()
    .post("/auth/register", async ({ body, ip = "" }, response) => {
      response.status(201).json(await accounts.register(parseBody(registrationSchema, body), addressKey(ip)));
    })
    .post("/auth/login", async ({ body, ip = "" }, response) => {
      response.json(await accounts.login(parseBody(loginSchema, body), addressKey(ip)));
    })
    .post("/auth/change-password", async (request, response) => {
      const accountId = await accounts.signIns.verify(bearerOf(request));
      const { password, newPassword } = parseBody(passwordChangeSchema, request.body);
      response.json(await accounts.changePassword(accountId, password, newPassword, addressKey(request.ip ?? "")));
    })
    .post("/auth/delete-account", async (request, response) => {
      const accountId = await accounts.signIns.verify(bearerOf(request));
      const { password } = parseBody(confirmationSchema, request.body);
      await accounts.delete(accountId, password, addressKey(request.ip ?? ""), () => refuseIfWorldOpen(accountId));
      response.json({ ok: true });
    });
}

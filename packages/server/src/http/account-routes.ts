import { Router } from "express";
import { addressKey } from "../network/client-address.ts";
import type { Accounts } from "../storage/accounts.ts";
import { loginSchema, registrationSchema } from "../storage/credentials.ts";
import { parseBody } from "./errors.ts";

export function accountRoutes(accounts: Accounts): Router {
  return Router()
    .post("/auth/register", async ({ body, ip = "" }, response) => {
      response.status(201).json(await accounts.register(parseBody(registrationSchema, body), addressKey(ip)));
    })
    .post("/auth/login", async ({ body, ip = "" }, response) => {
      response.json(await accounts.login(parseBody(loginSchema, body), addressKey(ip)));
    });
}

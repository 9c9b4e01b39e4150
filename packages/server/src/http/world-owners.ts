import { Refusal } from "@romp/shared/protocol/codes";
import { HOME_DEVICE_ID } from "@romp/shared/protocol/home";
import type { Request } from "express";
import { addressKey } from "../network/client-address.ts";
import type { Services } from "../room/services.ts";
import type { NewWorld, WorldListing } from "../storage/catalog.ts";
import { deviceKeyOf, type Home } from "../storage/homes.ts";

/** Whoever a request to `/worlds` is from: an account, or a device with its homes. */
export interface WorldOwner {
  list(): Promise<WorldListing[]>;
  get(worldId: string): Promise<{ world: WorldListing; ownerId: string }>;
  create(world: NewWorld): Promise<WorldListing>;
  delete(worldId: string): Promise<void>;
}

export const bearerOf = (request: Request): string | undefined =>
  request.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];

export const listingOf = ({ id, name, seed, createdAt }: Home): WorldListing => ({ id, name, seed, createdAt });

function account(ownerId: string, { worlds }: Services): WorldOwner {
  return {
    list: () => worlds.list(ownerId),
    get: async (worldId) => ({ world: await worlds.catalog.get(worldId, ownerId), ownerId }),
    create: ({ name, contents }) => worlds.catalog.create(ownerId, name, contents),
    delete: (worldId) => worlds.delete(worldId, ownerId),
  };
}

function device(deviceKey: string, address: string, { homes, worlds }: Services): WorldOwner {
  return {
    list: async () =>
      (await Promise.all((await homes.list(deviceKey)).map(({ ownerId }) => worlds.list(ownerId)))).flat(),
    async get(worldId): ReturnType<WorldOwner["get"]> {
      const home = await homes.get(worldId, deviceKey);
      return { world: listingOf(home), ownerId: home.ownerId };
    },
    create: async (world) => listingOf(await homes.create(deviceKey, world, address)),
    async delete(worldId): Promise<void> {
      const home = await homes.get(worldId, deviceKey);
      await worlds.delete(worldId, home.ownerId);
      await homes.forget(home);
    },
  };
}

export async function ownerOf(request: Request, services: Services): Promise<WorldOwner> {
  const deviceId = request.get("authorization")?.match(/^Device +(\S+)$/i)?.[1];
  if (deviceId === undefined) return account(await services.accounts.signIns.verify(bearerOf(request)), services);
  if (!HOME_DEVICE_ID.test(deviceId)) throw Refusal.of("AUTH_FAILED", "deviceIdUnfit");
  return device(deviceKeyOf(deviceId), addressKey(request.ip ?? ""), services);
}

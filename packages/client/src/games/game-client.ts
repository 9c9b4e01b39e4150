/** @deprecated Import kit/index.ts. */
export type * from "../kit/game-client.ts";

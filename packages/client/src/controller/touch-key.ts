/** @deprecated Import kit/controls/touch-key.ts. */
export * from "../kit/controls/touch-key.ts";

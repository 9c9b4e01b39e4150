/** @deprecated Import kit/controls/run-pads.ts. */
export * from "../kit/controls/run-pads.ts";

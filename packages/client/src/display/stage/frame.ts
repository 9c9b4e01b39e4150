/** @deprecated Import kit/stage/frame.ts. */
export * from "../../kit/stage/frame.ts";

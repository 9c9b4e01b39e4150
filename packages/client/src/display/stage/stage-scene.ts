/** @deprecated Import kit/stage/stage-scene.ts. */
export * from "../../kit/stage/stage-scene.ts";

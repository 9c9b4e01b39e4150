/** @deprecated Import kit/pen.ts. */
export * from "../../kit/pen.ts";

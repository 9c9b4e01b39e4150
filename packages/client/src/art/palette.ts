/** @deprecated Import ui/palette.ts. */
export * from "../ui/palette.ts";

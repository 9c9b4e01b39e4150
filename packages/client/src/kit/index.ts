export * from "./lower-floor.ts";

/** The strings that many messages have. */
import { z } from "zod";
import { cleanName } from "./typed-text.ts";

export const id = z.string().min(1).max(128);
export const name = z.string().max(1000).transform(cleanName);
export const visibleName = name.refine(Boolean, "A name needs at least one visible character");

import { commonWords } from "../words/common.ts";

export const ordinal = (place: number): string => commonWords.ordinal({ place });

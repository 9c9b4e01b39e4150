import { drawing } from "./icon.ts";

/** Marks the choice of language for someone who cannot read the one in use. */
export const globe = (): Element =>
  drawing("ui-icon", 24, "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");

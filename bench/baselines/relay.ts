/** The floor: every frame from a phone goes straight to its display, unread. */
import { serveParties } from "./serve-parties.ts";

serveParties((_phone, display) => (frame) => display.send(frame, { binary: false }));

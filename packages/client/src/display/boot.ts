import { startPage } from "../floor/start-page.ts";
import { takeBookmark } from "../net/room-key.ts";

// At once, and not when the rest has loaded.
takeBookmark();
void startPage(() => import("./main.ts"));

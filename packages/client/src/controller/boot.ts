import { startPage } from "../floor/start-page.ts";

void startPage(() => import("./main.ts"));

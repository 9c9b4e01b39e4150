import { startLanguage } from "../net/page-language.ts";

startLanguage();
void import("./main.ts");

import { catalogue } from "@romp/shared/words/catalogue";
import { expect, test } from "vitest";
import { compileCatalogues } from "./compile-messages.ts";

test("a compiled catalogue says what its source does, and has nothing left to parse", () => {
  const { code, needsParser } = compileCatalogues(`catalogue("test", {
    plain: "It’s a tie… isn't it?",
    coins: "{name} has {count, plural, one {# coin} other {# coins}}",
    quoted: "Send '{ this }'",
  })`);
  const words = new Function("catalogue", `return ${code}`)(catalogue);
  expect([words.plain(), words.coins({ name: "Ada", count: 1200 }), words.quoted()]).toEqual([
    "It’s a tie… isn't it?",
    "Ada has 1,200 coins",
    "Send { this }",
  ]);
  expect(code).not.toContain("plural,");
  expect(needsParser).toBe(false);
});

test.each(["{ won: WON }", "{ ...shared }", "messages"])("%s brings the parser with it", (messages) => {
  expect(compileCatalogues(`catalogue("test", ${messages})`).needsParser).toBe(true);
});

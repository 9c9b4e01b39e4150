import { catalogue } from "@romp/shared/words/catalogue";
import { expect, test } from "vitest";
import { packOf, rewriteCatalogues } from "./compile-messages.ts";

test("a packed catalogue says what its source does, and has nothing left to parse", () => {
  const source = `catalogue("test", {
    plain: "It’s a tie… isn't it?",
    coins: "{name} has {count, plural, one {# coin} other {# coins}}",
    quoted: "Send '{ this }'",
  } satisfies object)`;
  const { code, catalogues, needsParser } = rewriteCatalogues(source, () => "{}, { en: pack.test }");
  const pack = packOf(catalogues, "en");
  const words = new Function("catalogue", "pack", `return ${code}`)(catalogue, JSON.parse(pack));
  expect([words.plain(), words.coins({ name: "Ada", count: 1200 }), words.quoted()]).toEqual([
    "It’s a tie… isn't it?",
    "Ada has 1,200 coins",
    "Send { this }",
  ]);
  expect(code).not.toContain("coin");
  expect(pack).not.toContain("plural,");
  expect(needsParser).toBe(false);
});

test("a pack has one language, and English only for what that lacks", () => {
  const pack = packOf([{ area: "common", messages: { close: "Close", novel: "New" } }], "de");
  expect(JSON.parse(pack)).toEqual({ common: { close: "Schließen", novel: "New" } });
});

test.each(["{ won: WON }", "{ ...shared }", "messages", "{}, { de }"])("%s brings the parser with it", (messages) => {
  expect(rewriteCatalogues(`catalogue("test", ${messages})`, () => "").needsParser).toBe(true);
});

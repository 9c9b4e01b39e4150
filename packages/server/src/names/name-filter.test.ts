import { expect, test } from "vitest";
import { isRudeName } from "./name-filter.ts";

test.each([
  ["English", "fuck, Big Dick, Dick Head, cocksucker, bullshit, wanker, 🖕"],
  ["Spanish", "puta, hijo de puta, hijodeputa, cabron, gilipollas99"],
  ["French", "merde, MerdeAlors, connard, enculé"],
  ["German", "Scheiße, scheisse, Arschloch, Hurensohn"],
  ["Portuguese", "caralho, porra, foda-se"],
  ["Japanese", "ちんこ, チンコ, まんこ太郎, おっぱい星人, 変態"],
  ["spacing", "F U C K, f.u.c.k, fu ck, Mr f u c k, p u t a, ち ん こ"],
  ["leetspeak", "sh1t, $hit, s h 1 t, a$$hole, m13rd4, s4l0pe, c4r4lh0, PUT4, Puta1"],
  ["repeats", "fuuuuck, puuuta, meeerdeee"],
  ["look-alikes", "ѕhіt, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, рutа, mérdé"],
  ["other widths", "ｆｕｃｋ, ｐｕｔａ, ﾁﾝｺ"],
  ["invisible marks", "f\u200duck, pu\u200cta, mer\u200bde"],
  ["a real name for cover", "Dick fuck, Hancock puta, Yamashitafuck"],
])("it sees through %s", (_, names) => {
  expect(names.split(", ").filter((name) => !isRudeName(name))).toEqual([]);
});

test.each([
  ["English", "Cassandra, Dick van Dyke, Scunthorpe, Philip K. Dick, Hitchcock, Cummings, Peter, Titus, Essex, Ana L."],
  ["Spanish and Portuguese", "Analía, Ana Lucía, Concha, Amador, Montenegro, Pinto, Assunção, Fagundes, Pau"],
  ["French and German", "Arsène, Fanny, Constance, Rosette, Annalena, Gerber, Hans-Peter"],
  ["Japanese", "Yamashita, Yoshito, Fukuda, Shota, かおり, さくら, なめこ, 山下"],
  ["made-up", "Mama, Player 2, R2D2, xXDragonXx, Butterfly, Rapunzel, 🦊"],
])("it leaves %s names alone", (_, names) => {
  expect(names.split(", ").filter(isRudeName)).toEqual([]);
});

import { parse } from "postcss";
import { isKnown, objectionTo } from "./support.ts";

const UNITS: [RegExp, string][] = [
  [/\dcq(w|h|i|b|min|max)\b/, "container_query_length_units"],
  [/\d[dsl]v(w|h|i|b|min|max)\b/, "viewport_percentage_units_dynamic"],
  [/\dr?lh\b/, "lh"],
];
const FUNCTION_GROUPS = [
  "",
  "color.",
  "gradient.",
  "image.",
  "basic-shape.",
  "easing-function.",
  "transform-function.",
];
/** MDN dates these by their first use, which is not the one that a page makes of them. */
const NEWER_THAN_LISTED: [RegExp, string][] = [
  [/^paint-order:/, "paint-order works on HTML text only from chrome 123"],
  [/\(from /, "relative colours need chrome 119"],
];

const namesIn = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = ""]) => name);

function featuresOfValue(property: string, value: string): string[] {
  const plain = value.replace(/url\(.*?\)|".*?"|--[\w-]+/g, "");
  return [
    `css.properties.${property}`,
    ...namesIn(plain, /([a-z][\w-]*)/g).map((word) => `css.properties.${property}.${word}`),
    ...namesIn(plain, /([a-z][\w-]*)\(/g).flatMap(
      (name) => FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`).find(isKnown) ?? [],
    ),
    ...UNITS.filter(([pattern]) => pattern.test(plain)).map(([, name]) => `css.types.length.${name}`),
  ];
}

function featuresOfSelector(selector: string): string[] {
  const plain = selector.replace(/\[.*?\]/g, "[]");
  return [
    ...namesIn(plain, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`),
    ...(/:not\([^)]*[, >+~]/.test(plain) ? ["css.selectors.not.selector_list"] : []),
    ...(plain.includes("&") ? ["css.selectors.nesting"] : []),
  ];
}

/** What in a built stylesheet is too new. Whatever is inside `@supports` is the author's to judge. */
export function checkCss(css: string): string[] {
  const problems: string[] = [];
  const judge = (where: string, features: string[]): void => {
    problems.push(...features.flatMap((feature) => objectionTo(feature) ?? []).map((why) => `${where}: ${why}`));
  };
  const root = parse(css);
  root.walkAtRules("supports", (rule) => void rule.remove());
  root.walkAtRules(({ name, params }) => {
    const queries = name === "media" ? namesIn(params, /\(([a-z-]+)/g) : [];
    judge(`@${name} ${params}`, [`css.at-rules.${name}`, ...queries.map((query) => `css.at-rules.media.${query}`)]);
  });
  root.walkRules(({ selector }) => judge(selector, featuresOfSelector(selector)));
  root.walkDecls(({ prop, value }) => {
    const text = `${prop}:${value}`;
    // A prefix is meant for one engine.
    if (!/^-\w/.test(prop)) judge(text, featuresOfValue(prop, value));
    problems.push(...NEWER_THAN_LISTED.filter(([pattern]) => pattern.test(text)).map(([, why]) => `${text}: ${why}`));
  });
  return [...new Set(problems)];
}

/** Which browsers have a feature, by MDN's data. A feature is named by its path there, such as `api.Element.role`. */

import data from "@mdn/browser-compat-data" with { type: "json" };
import type { CompatStatement, Identifier } from "@mdn/browser-compat-data";
import { OPTIONAL, POLYFILLED } from "./allowed.ts";
import { type Browsers, FLOOR, UNAIDED } from "./browsers.ts";

function statementOf(feature: string): CompatStatement | undefined {
  let node = data as unknown as Identifier | undefined;
  for (const key of feature.split(".")) node = node && Object.hasOwn(node, key) ? node[key] : undefined;
  return node?.__compat;
}

export const isKnown = (feature: string): boolean => statementOf(feature) !== undefined;

/** Those of the browsers that lack it. The build adds CSS's prefixes, so there a prefixed form counts. */
function lacking(feature: string, browsers: Browsers): string[] {
  const support = statementOf(feature)?.support;
  if (!support) return [];
  const has = (browser: keyof Browsers, version: number): boolean =>
    [support[browser] ?? []].flat().some((form) => {
      if (form.flags || ((form.prefix || form.alternative_name) && !(form.prefix && feature.startsWith("css."))))
        return false;
      const since = Number(String(form.version_added).replace("≤", ""));
      return since <= version && !(Number(form.version_removed) <= version);
    });
  return Object.entries(browsers)
    .filter(([browser, version]) => !has(browser as keyof Browsers, version))
    .map(([browser, version]) => `${browser} ${version}`);
}

/** Why the pages may not use a feature, or undefined if they may. */
export function objectionTo(feature: string): string | undefined {
  if (OPTIONAL.some((pattern) => pattern.test(feature))) return undefined;
  const without = lacking(feature, POLYFILLED.some((pattern) => pattern.test(feature)) ? UNAIDED : FLOOR);
  return without.length > 0 ? `${feature} is not in ${without.join(", ")}` : undefined;
}

import type { Link } from "../net/link.ts";
import { hostWords } from "../words/host.ts";
import { choice } from "./widgets.ts";

const RULES = ["namesAny", "namesFiltered", "namesHandedOut"] as const;

/** The filter and the handing out of names, as one choice from the loosest to the strictest. */
export function hostNames(link: Link, signal: AbortSignal): HTMLElement {
  const rule = choice(
    hostWords.names(),
    RULES.map((name) => [name, hostWords[name]()] as const),
    (chosen) => {
      link.send("set_names_handed_out", { enabled: chosen === "namesHandedOut" });
      link.send("set_name_filter", { enabled: chosen !== "namesAny" });
    },
  );
  const show = (): void => {
    const { lobby } = link;
    if (lobby) rule.show(lobby.namesHandedOut ? "namesHandedOut" : lobby.nameFilter ? "namesFiltered" : "namesAny");
  };
  for (const news of ["lobby_update", "error"] as const) link.on(news, show, signal);
  show();
  return rule.element;
}

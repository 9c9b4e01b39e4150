import type { CupStatus } from "@romp/shared/protocol/cup";
import type { Send } from "./fake-body.ts";

type Seen = Pick<CupStatus, "stage"> & { choices: Iterable<string> };

/** Gives a function to call with `lobby.cup`. It votes for the `index`th choice, and is ready at once on each card. */
export function cupManners(send: Send, index: number): (cup: Seen | null | undefined) => void {
  let answered = "";
  return (cup) => {
    const choices = [...(cup?.choices ?? [])];
    const question = `${cup?.stage} ${choices}`;
    if (question === answered) return;
    answered = question;
    const game = choices[index % choices.length];
    if (game) send("vote_game", { game });
    if (cup?.stage === "card") send("set_ready", { ready: true });
  };
}

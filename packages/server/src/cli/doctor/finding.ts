/** A "problem" stands in the way. A "note" may, and Romp cannot tell. */
export type Finding = { verdict: "ok"; says: string } | { verdict: "note" | "problem"; says: string; cure: string };

export const ok = (says: string): Finding => ({ verdict: "ok", says });
export const note = (says: string, cure: string): Finding => ({ verdict: "note", says, cure });
export const problem = (says: string, cure: string): Finding => ({ verdict: "problem", says, cure });

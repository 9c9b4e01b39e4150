import { easel, el, PALETTE, Pen } from "../../../kit/index.ts";
import type { Cue } from "../cues.ts";
import { cueWords } from "../words.ts";

const SIGN_PX = 160;
const PLANK = { head: [83, 47], limbs: "M8 78 68 55V80H86" } as const;
const JUMP = {
  head: [50, 16],
  limbs: "M50 30V54M20 12 36 32H64L80 12M26 74 34 60 50 54 66 60 74 74M34 94H66",
} as const;
const DUCK = { head: [62, 40], limbs: "M52 52 30 72 56 72 44 92H56M52 54 82 60M14 14H86" } as const;
const RUN = { head: [54, 13], limbs: "M52 28 48 55 42 92M48 55H70L68 76M52 32 32 42 38 54M52 32 68 42 80 30" } as const;

/** Beside each cue's words, a stick figure in a 100-unit square does it, for those who cannot read yet. */
const SIGNS: Record<Cue, { head: readonly [number, number]; limbs: string }> = {
  run: RUN,
  jump_soon: JUMP,
  jump: JUMP,
  duck_soon: DUCK,
  duck: DUCK,
  dodge: {
    head: [50, 14],
    limbs: "M50 28V58L34 92M50 58 66 92M32 44H8l10-10M8 44l10 10M68 44H92L82 34M92 44 82 54",
  },
  get_down: PLANK,
  fly: PLANK,
  cross: PLANK,
  get_up: RUN,
};

export function cueSign(cue: Cue): HTMLElement {
  const { head, limbs } = SIGNS[cue];
  const ctx = easel(SIGN_PX, SIGN_PX);
  ctx.scale(SIGN_PX / 100, SIGN_PX / 100);
  const pen = new Pen(ctx);
  pen.line(limbs, 9, PALETTE.ink);
  pen.line(`M${head[0]} ${head[1]}h0.01`, 21, PALETTE.ink);
  return el("p", { dataset: { cue } }, ctx.canvas, cueWords[cue]());
}

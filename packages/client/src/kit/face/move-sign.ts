import { ICON_PATHS } from "../../ui/icon.ts";
import { PALETTE } from "../../ui/palette.ts";
import { oval } from "../pen.ts";
import { picture } from "./stage.ts";

/** As on the phone's buttons, in touch-key.css. */
export const MOVE_COLORS = { jump: PALETTE.sun, duck: PALETTE.sky, left: "#ff8ac0", right: PALETTE.mint } as const;

/** A disc with the colour and the sign of a move's button. Its radius is 46. */
export const moveSign = picture(50, (pen, move: keyof typeof MOVE_COLORS) => {
  pen.solid(oval(0, 0, 46), MOVE_COLORS[move], undefined, 4);
  pen.at(-36, -36, 0, () => pen.line(ICON_PATHS[move], 3.6), 3);
});

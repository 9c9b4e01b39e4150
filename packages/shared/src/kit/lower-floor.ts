/** For rules written straight against `Game`, as Dash's and Island's are. */
export type {
  Bot,
  BotIntent,
  Entrant,
  EventAudience,
  Game,
  Identity,
  PlayerInput,
  Setup,
  Tick,
  WorldSave,
} from "../games/game.ts";
export { NO_INPUT } from "../games/game.ts";
export { type InputState, type OneShot, TOGGLE_CAP } from "../input/input-state.ts";
export type { Assist, BotSkill, Slot } from "../protocol/lobby.ts";
export type { Standing } from "../protocol/server-messages.ts";
export { scramble } from "../random.ts";

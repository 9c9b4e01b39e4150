import { MOVES } from "@romp/shared/games/dash/view";
import type { Slot } from "@romp/shared/kit/index";
import type Phaser from "phaser";
import { Atlas } from "./draw/atlas.ts";
import { figureFrame } from "./draw/figures.ts";
import { lensPxFor } from "./draw/lens.ts";
import { layOutPanes } from "./pane-layout.ts";

/** A bot gets a pane only if the room is copying it, or no person is racing. A racer's own screen is all theirs. */
export function slotsWithPanes(racing: readonly Slot[], viewerId?: string, leaderId?: string | null): readonly Slot[] {
  const viewer = racing.find(({ playerId }) => playerId === viewerId);
  if (viewer) return [viewer];
  const people = racing.filter(({ bot, playerId }) => !bot || playerId === leaderId);
  return people.length > 0 ? people : racing.slice(0, 1);
}

/** Bakes what a race will show, a piece at a time. Whatever is left unbaked costs a dropped frame when first seen. */
export async function prepareRace(
  game: Phaser.Game,
  racing: readonly Slot[],
  viewerId?: string,
  leaderId?: string | null,
): Promise<void> {
  const withPanes = slotsWithPanes(racing, viewerId, leaderId);
  if (withPanes.length === 0) return;
  const lensPx = Math.max(...layOutPanes(withPanes.length, game.scale.width, game.scale.height).map(lensPxFor));
  Atlas.for(game, lensPx);
  for (const move of MOVES) {
    for (const slot of racing) {
      const { heroId } = slot;
      if (!heroId) continue;
      await new Promise((resume) => setTimeout(resume));
      if (withPanes.includes(slot)) figureFrame(game.textures, { heroId, move, phase: 0 }, lensPx, true);
      if (racing.length > 1) figureFrame(game.textures, { heroId, move, phase: 0 }, lensPx, false);
    }
  }
}

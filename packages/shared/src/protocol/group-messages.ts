/** The messages of docs/groups.md. client-messages.ts lists them with the rest. */
import { z } from "zod";
import { IN_CHARGE, MAX_PEOPLE, MAX_TEAMS } from "./group.ts";
import { id, visibleName } from "./text-fields.ts";

const team = z
  .int()
  .min(0)
  .max(MAX_TEAMS - 1)
  .nullable();

export const groupSeatMessages = {
  /** Says who has taken this device: whoever was called to it, or someone who is as much due a turn. */
  claim_person: z.strictObject({ personId: id }),
};

export const groupHostMessages = {
  /** With "phone", `playerId` names the seat whose phone it is. By default it is the sender's. */
  set_in_charge: z.strictObject({ inCharge: z.enum(IN_CHARGE), playerId: id.optional() }),
  set_player_team: z.strictObject({ playerId: id, team }),
  /** A name that is on the list already marks that person as here. */
  add_people: z.strictObject({ names: z.array(visibleName).min(1).max(MAX_PEOPLE) }),
  edit_person: z.strictObject({
    personId: id,
    name: visibleName.optional(),
    isHere: z.boolean().optional(),
    isGentle: z.boolean().optional(),
    hasOwnDevice: z.boolean().optional(),
    team: team.optional(),
  }),
  remove_person: z.strictObject({ personId: id }),
  clear_people: z.strictObject({}),
  /** Calls the next people now. Those who had a device have had their turn. */
  next_turn: z.strictObject({}),
};

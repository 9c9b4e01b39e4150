/** The first and smallest script of the phone's page. It asks for a seat while the rest is still downloading. */
import { PlayerMemory } from "../net/player-memory.ts";
import { reserveEarly } from "../net/reservation.ts";
import { joinIdInAddress } from "../net/server-address.ts";

const joinId = joinIdInAddress();
if (joinId) reserveEarly(new PlayerMemory().entryTo(joinId));
void import("./main.ts");

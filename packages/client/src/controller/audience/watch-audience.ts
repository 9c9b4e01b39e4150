import type { AudienceLobby, AudienceStatus } from "@romp/shared/protocol/audience";
import type { PhoneLink } from "../../net/phone-link.ts";

/** As `watchLobby`, for what the audience is told. */
export function watchAudience<Part>(
  link: PhoneLink,
  signal: AbortSignal,
  select: (lobby: AudienceLobby, status: AudienceStatus) => Part,
  show: (part: Part) => void,
): void {
  let shown: string | null = null;
  const update = (): void => {
    if (!link.audienceLobby || !link.audienceStatus) return;
    const part = select(link.audienceLobby, link.audienceStatus);
    const key = JSON.stringify(part);
    if (key === shown) return;
    shown = key;
    show(part);
  };
  link.on("audience:lobby", update, signal);
  link.on("audience:status", update, signal);
  update();
}

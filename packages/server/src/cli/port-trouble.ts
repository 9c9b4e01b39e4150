import type { Settings } from "../settings.ts";

/** Why a port would not open and what to do, or null if `error` is about something else. */
export function portTrouble(
  error: unknown,
  { PORT, HTTPS_PORT }: Pick<Settings, "PORT" | "HTTPS_PORT">,
  isPortAFlag = false,
): { says: string; cure: string } | null {
  const { syscall, code, port } = error as NodeJS.ErrnoException & { port?: number };
  if (syscall === "getaddrinfo" || code === "EADDRNOTAVAIL") {
    return { says: "HOST is not an address of this machine.", cure: "Unset it to listen on all of them." };
  }
  if (syscall !== "listen") return null;
  const setting = port !== PORT ? "HTTPS_PORT" : isPortAFlag ? "--port" : "PORT";
  if (code !== "EADDRINUSE") {
    return { says: `Port ${port} cannot be opened (${code}).`, cure: `Set ${setting} to another, above 1023.` };
  }
  if (PORT === HTTPS_PORT) {
    return { says: `Port ${port} is also Romp's own HTTPS port.`, cure: `Set ${setting} or HTTPS_PORT to another.` };
  }
  return { says: `Port ${port} is already in use.`, cure: `Stop what is using it, or set ${setting} to another.` };
}

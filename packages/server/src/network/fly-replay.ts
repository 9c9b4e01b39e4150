/**
 * On Fly.io every machine shares one host name, so a socket's path starts with /m/<machine id>. Gives the header
 * that has Fly's proxy take the request there, or null if it is in the right place.
 */
export function flyReplayFor(path: string, ownMachineId: string | undefined): string | null {
  const wanted = /^\/m\/(\w+)\//.exec(path)?.[1];
  return ownMachineId && wanted && wanted !== ownMachineId ? `fly-replay: instance=${wanted}` : null;
}

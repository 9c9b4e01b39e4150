/** The link on the address that was chosen, while this machine still has it, and otherwise the server's best. */
export function chosenUrl(urls: readonly string[], origin: string | null): string | undefined {
  return urls.find((url) => new URL(url).origin === origin) ?? urls[0];
}

export function nextOrigin(urls: readonly string[], shown: string): string {
  return new URL(urls[(urls.indexOf(shown) + 1) % urls.length] ?? shown).origin;
}

/** What to type to reach the page that asks for the code. */
export function typedAddress(joinUrl: string): string {
  const { host, pathname } = new URL(joinUrl);
  return host + pathname.slice(0, pathname.lastIndexOf("/"));
}

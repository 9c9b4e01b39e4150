/** Where the pages are, as `<base>` says: "" at the root of a site, or a path such as "/romp". */
export const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/[^/]*$/, "");

/** Where the page is, unless a page on a static host names a server with `<meta name="romp-server">`. */
export const SERVER_URL = (
  document.querySelector<HTMLMetaElement>('meta[name="romp-server"]')?.content || location.origin + BASE_PATH
).replace(/\/$/, "");

/** The session id or invite in a phone's address, `/play/:id`. */
export function joinIdInAddress(): string | undefined {
  return /^\/play\/([^/]+)/.exec(pagePath())?.[1];
}

/** This page's address within Romp, such as "/play/abc". The server's own port also serves it without the base. */
export function pagePath(): string {
  const { pathname } = location;
  return pathname.startsWith(`${BASE_PATH}/`) ? pathname.slice(BASE_PATH.length) : pathname;
}

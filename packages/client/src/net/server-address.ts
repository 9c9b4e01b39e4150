/** The page's own origin, unless a page on a static host names a server with `<meta name="romp-server">`. */
export const SERVER_URL = (
  document.querySelector<HTMLMetaElement>('meta[name="romp-server"]')?.content || location.origin
).replace(/\/$/, "");

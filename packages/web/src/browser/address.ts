/** The daemon names it in a `base` element, since a proxy may serve the page under a prefix. */
export const ROOT = new URL('.', document.baseURI);

/** The path under the root: `r/den`. */
export function currentPath(): string {
  return location.pathname.slice(ROOT.pathname.length);
}

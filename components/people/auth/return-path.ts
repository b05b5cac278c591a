/** Where to go after signing in: a page of this site, and never back to a sign-in form. */
export function returnPath(requested: unknown): string {
  const isOwnPage =
    typeof requested === "string" &&
    /^(\/[\w-]+)+$/.test(requested) &&
    !/^\/(signin|signup|signout|recover|continue|card|banned|api)\b/.test(requested);
  return isOwnPage ? requested : "/";
}

export function withReturn(page: string, currentPath: string): string {
  const next = returnPath(currentPath);
  return next === "/" ? page : `${page}?next=${next}`;
}

export const dynamic = "force-dynamic";

/** Once for each file, so that a broken installation does not reload without end. */
const RELOAD = `{
  const file = document.currentScript.src;
  if (sessionStorage.getItem(file) === null) {
    sessionStorage.setItem(file, "gone");
    location.reload();
  }
}`;

/** Stands in for a script that an upgrade removed. It also works in tabs of versions that know nothing of it. */
export function GET(): Response {
  const headers = { "Content-Type": "text/javascript", "Cache-Control": "no-store" };
  return new Response(RELOAD, { headers });
}

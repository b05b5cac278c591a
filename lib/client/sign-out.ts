import type { Problem } from "@/lib/protocol/errors";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import { loadPage } from "./load-page";
import { stopPush } from "./push";
import { tabs } from "./sign-in";
import { clearStorage } from "./storage";

/** next-auth does not say whether it worked, so the server is asked who we are now. */
async function endSignIn(): Promise<Problem | null> {
  await stopPush();
  await import("next-auth/react")
    .then((nextAuth) => nextAuth.signOut({ redirect: false, callbackUrl: location.origin }))
    .catch(() => {});
  const session = await fetch("/api/auth/session")
    .then((response) => response.text())
    .catch(() => null);
  return session === "{}" ? null : { code: "unavailable", params: { why: "still_signed_in" } };
}

export async function signOut(): Promise<Problem | null> {
  const problem = await endSignIn();
  if (problem) return problem;
  tabs().postMessage("changed");
  location.assign("/");
  return null;
}

/** For a shared device: forgets all that the last player left in this browser. */
export function forgetPlayer(): void {
  clearStorage("browser");
  clearStorage("tab");
  for (const name of Object.values(PREFERENCE_COOKIES)) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
    document.cookie = `${name}=; path=/; max-age=0`;
  }
  tabs().postMessage("forgotten");
}

export async function signOutAndForget(nextPage: string): Promise<Problem | null> {
  const problem = await endSignIn();
  if (problem) return problem;
  forgetPlayer();
  await loadPage(nextPage);
  return null;
}

import { type Failure, isFailure } from "@/lib/protocol/errors";
import type { OutsideProvider } from "@/lib/server/features/accounts/protocol";
import { answerTo, api, UNREACHABLE } from "./api";
import { clearStorage } from "./storage";

type Provider = "guest" | "password" | "link" | "card";

let channel: BroadcastChannel | undefined;

/** One object for sending and hearing, so that a tab does not hear itself. */
export function tabs(): BroadcastChannel {
  channel ??= new BroadcastChannel("identity");
  return channel;
}

/** Calls back when another tab signs in or out. Gives the function that stops listening. */
export function onIdentityChange(listener: () => void): () => void {
  function hear({ data }: MessageEvent): void {
    if (data === "forgotten") clearStorage("tab");
    listener();
  }
  tabs().addEventListener("message", hear);
  return () => tabs().removeEventListener("message", hear);
}

/** Null means signed in. Load a page afresh afterwards, so that its socket is signed in too. */
export async function signInWith(
  provider: Provider,
  fields: Record<string, string> = {},
): Promise<Failure | null> {
  try {
    const { getProviders, signIn } = await import("next-auth/react");
    // With no network, `signIn` would leave for an error page that cannot load either.
    if (!(await getProviders())) return UNREACHABLE;
    const callbackUrl = location.origin;
    const result = await signIn(provider, { ...fields, redirect: false, callbackUrl });
    if (result?.error === "CredentialsSignin") {
      return provider === "guest"
        ? UNREACHABLE
        : { error: { code: "bad_credentials", params: { why: provider } } };
    }
    // next-auth passes on only an error's message, so a refusal is written in it as JSON.
    if (result?.error?.startsWith("{")) return { error: JSON.parse(result.error) };
    if (!result?.ok || result.error) return UNREACHABLE;
    tabs().postMessage("changed");
    return null;
  } catch {
    return UNREACHABLE;
  }
}

/** Leaves for the provider's own page, which sends the visitor back to `next`. */
export async function signInOutside(provider: OutsideProvider["id"], next: string): Promise<void> {
  const { signIn } = await import("next-auth/react");
  await signIn(provider, { callbackUrl: location.origin + next });
}

export interface AnswerAsPlayer<T> {
  readonly answer: T | Failure;
  /** Whether the visitor became a guest or took a name, so that the page is out of date. */
  readonly changedIdentity: boolean;
}

/** Makes a request that needs a player, first becoming a guest if need be, and taking `name` if given. */
export async function asPlayer<T extends object>(
  signedIn: boolean,
  request: () => Promise<T | Failure>,
  name?: string,
): Promise<AnswerAsPlayer<T>> {
  if (signedIn) {
    const renamed = name ? await answerTo(api.me.name.$post({ json: { name } })) : {};
    const answer = isFailure(renamed) ? renamed : await request();
    const signInEnded = isFailure(answer) && answer.error.code === "sign_in_required";
    if (!signInEnded) return { answer, changedIdentity: "user" in renamed };
  }
  const failure = await signInWith("guest", name ? { name } : {});
  return { answer: failure ?? (await request()), changedIdentity: failure === null };
}

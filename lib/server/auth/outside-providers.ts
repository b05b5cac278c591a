import GitHubProvider from "next-auth/providers/github";
import type { Provider } from "next-auth/providers/index";
import type { OutsideProvider } from "@/lib/protocol/site";
import type { Settings } from "../site/settings";

interface OidcProfile {
  readonly sub: string;
  readonly preferred_username?: string;
  readonly nickname?: string;
  readonly name?: string;
}

export function offeredProviders({ github, oidc }: Settings): OutsideProvider[] {
  return [
    ...(github ? [{ id: "github", name: "GitHub" } as const] : []),
    ...(oidc ? [{ id: "oidc", name: oidc.name } as const] : []),
  ];
}

/** Asks for no email address, since the site has no use for one. */
export function outsideProviders({ github, oidc }: Settings): Provider[] {
  const providers: Provider[] = [];
  if (github) {
    providers.push(
      GitHubProvider({
        ...github,
        authorization: { params: { scope: "" } },
        userinfo: { request: ({ client, tokens }) => client.userinfo(tokens.access_token ?? "") },
        profile: ({ id, login }) => ({ id: String(id), name: login }),
      }),
    );
  }
  if (oidc) {
    providers.push({
      id: "oidc",
      name: oidc.name,
      type: "oauth",
      clientId: oidc.clientId,
      clientSecret: oidc.clientSecret,
      wellKnown: `${oidc.issuer}/.well-known/openid-configuration`,
      authorization: { params: { scope: "openid profile" } },
      idToken: true,
      checks: ["pkce", "state", "nonce"],
      // Many providers leave the name out of the ID token.
      userinfo: { request: ({ client, tokens }) => client.userinfo(tokens as never) },
      profile: ({ sub, preferred_username, nickname, name }: OidcProfile) => ({
        id: sub,
        name: (preferred_username ?? nickname ?? name)?.replace(/@.*/, ""),
      }),
    });
  }
  return providers;
}

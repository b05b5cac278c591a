import GitHubProvider from "next-auth/providers/github";
import type { Provider } from "next-auth/providers/index";
import type { OAuthConfig, TokenEndpointHandler } from "next-auth/providers/oauth";
import { GITHUB_COM, type Settings } from "@/lib/server/platform/settings";
import type { OutsideProvider } from "./protocol";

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

/** They ask for no email address, since the site has no use for one. */
export function outsideProviders({ github, oidc }: Settings): Provider[] {
  return [...(github ? [githubProvider(github)] : []), ...(oidc ? [oidcProvider(oidc)] : [])];
}

/** What a provider's users are stored under. Two servers can give different people one number. */
export function issuerOf(providerId: string, { github, oidc }: Settings): string {
  if (providerId === "oidc") return `${oidc?.issuer}`;
  return github?.url === GITHUB_COM ? "github" : `${github?.url}`;
}

function githubProvider({ url, ...client }: NonNullable<Settings["github"]>): Provider {
  const api = url === GITHUB_COM ? "https://api.github.com" : `${url}/api/v3`;
  return GitHubProvider({
    ...client,
    issuer: `${url}/login/oauth`,
    authorization: { url: `${url}/login/oauth/authorize`, params: { scope: "" } },
    token: `${url}/login/oauth/access_token`,
    userinfo: {
      url: `${api}/user`,
      async request({ client, tokens }) {
        // GitHub refuses a wrong secret with status 200.
        if (!tokens.access_token) throw new Error(`GitHub answered ${tokens.error}.`);
        return client.userinfo(tokens.access_token);
      },
    },
    profile: ({ id, login }) => ({ id: String(id), name: login }),
  });
}

function oidcProvider({
  issuer,
  ...client
}: NonNullable<Settings["oidc"]>): OAuthConfig<OidcProfile> {
  return {
    ...client,
    id: "oidc",
    type: "oauth",
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: "openid profile" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    token: redeemCode,
    userinfo: {
      // Many providers leave the name out of the ID token, and some have nothing else.
      async request({ client, tokens }) {
        const set = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        return client.issuer.metadata.userinfo_endpoint ? client.userinfo(set) : set.claims();
      },
    },
    profile: ({ sub, preferred_username, nickname, name }) => ({
      id: sub,
      name: (preferred_username ?? nickname ?? name)?.replace(/@.*/, ""),
    }),
  };
}

/** Signatures by a key that the provider publishes. Neither "none" nor a shared secret is one. */
const PUBLIC_KEY_ALGORITHM = /^([REP]S(256|384|512)|EdDSA)$/;

/**
 * openid-client must be told the algorithm before it sees the token, and a provider may use any
 * that it supports. So the token is fetched first, and then checked by a client that expects it.
 */
const redeemCode: TokenEndpointHandler = {
  async request({ client, provider: { callbackUrl }, params, checks }) {
    const isApproved = params.code && params.state === checks.state;
    if (!isApproved) return { tokens: await client.callback(callbackUrl, params, checks) };
    const { code_verifier } = checks;
    const grant = { code: params.code, redirect_uri: callbackUrl, code_verifier };
    const tokens = await client.grant({ ...grant, grant_type: "authorization_code" });
    const [header = ""] = tokens.id_token?.split(".") ?? [];
    const { alg } = JSON.parse(Buffer.from(header, "base64url").toString() || "{}");
    if (!PUBLIC_KEY_ALGORITHM.test(alg)) throw new Error(`The ID token is signed with ${alg}.`);
    const metadata = { ...client.metadata, id_token_signed_response_alg: alg };
    const checker = Object.assign(new client.issuer.Client(metadata), {
      grant: async () => tokens,
    });
    // Its symbols hold next-auth's tolerance for a provider's clock.
    for (const symbol of Object.getOwnPropertySymbols(client)) {
      Reflect.set(checker, symbol, Reflect.get(client, symbol));
    }
    return { tokens: await checker.callback(callbackUrl, params, checks) };
  },
};

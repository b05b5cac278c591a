import { generateKeyPairSync } from "node:crypto";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { freePort } from "../../scripts/local-postgres";

/** A real OpenID Connect provider on loopback, at which every visitor is signed in as "noor". */
export async function startOidcProvider(redirectUri) {
  const port = await freePort();
  const issuer = `http://localhost:${port}`;
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ client_id: "site", client_secret: "site-secret", redirect_uris: [redirectUri] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["cookie-key"] },
    claims: { profile: ["preferred_username"] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    // Its own sign-in pages would fetch a font from another host.
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, preferred_username: "noor" }),
    }),
  });

  async function signIn(request, response) {
    const grant = new provider.Grant({ accountId: "subject-1", clientId: "site" });
    grant.addOIDCScope("openid profile");
    const result = { login: { accountId: "subject-1" }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  }

  const answer = provider.callback();
  const server = createServer((request, response) =>
    (request.url.startsWith("/interaction/") ? signIn : answer)(request, response),
  ).listen(port, "127.0.0.1");
  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: "site",
      OIDC_CLIENT_SECRET: "site-secret",
      OIDC_NAME: "Harbour ID",
    },
    stop: () => server.close().closeAllConnections(),
  };
}

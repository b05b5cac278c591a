import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * Stands in for GitHub and for an OpenID Connect provider at once, on loopback. Tests set `person`
 * (null denies the sign-in) and the other fields.
 */
export async function startProvider() {
  const keys = {
    RS256: generateKeyPairSync("rsa", { modulusLength: 2048 }),
    ES256: generateKeyPairSync("ec", { namedCurve: "P-256" }),
  };
  const grants = new Map();
  const provider = {
    person: null,
    algorithm: "RS256",
    hasUserinfo: true,
    secret: "secret",
    isDown: false,
    forges: false,
  };

  function idToken({ person, nonce }) {
    const now = Math.floor(Date.now() / 1000);
    const name = provider.hasUserinfo ? {} : { preferred_username: person.login };
    const claims = {
      iss: provider.origin,
      aud: "site",
      sub: `${person.id}`,
      nonce,
      iat: now,
      exp: now + 600,
      ...name,
    };
    const signed = [{ alg: provider.algorithm, kid: provider.algorithm }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    const key = { key: keys[provider.algorithm].privateKey, dsaEncoding: "ieee-p1363" };
    return `${signed}.${sign("sha256", Buffer.from(provider.forges ? "other" : signed), key).toString("base64url")}`;
  }

  function authorize(query, response) {
    const code = `code-${grants.size}`;
    grants.set(code, { person: provider.person, nonce: query.get("nonce") });
    const answer = {
      state: query.get("state"),
      ...(provider.person ? { code } : { error: "access_denied" }),
    };
    response.writeHead(302, {
      Location: `${query.get("redirect_uri")}?${new URLSearchParams(answer)}`,
    });
    return {};
  }

  const hasSecret = ({ headers }) =>
    headers.authorization === `Basic ${btoa(`site:${provider.secret}`)}`;
  const personOf = ({ headers }) => grants.get(headers.authorization.replace("Bearer ", "")).person;

  const routes = {
    "/login/oauth/authorize": authorize,
    "/login/oauth/access_token": (form, _, request) =>
      hasSecret(request)
        ? { access_token: form.get("code"), token_type: "bearer", scope: "" }
        : { error: "incorrect_client_credentials" },
    "/api/v3/user": (_, __, request) => personOf(request),
    "/.well-known/openid-configuration": () => ({
      issuer: provider.origin,
      authorization_endpoint: `${provider.origin}/authorize`,
      token_endpoint: `${provider.origin}/token`,
      jwks_uri: `${provider.origin}/keys`,
      userinfo_endpoint: provider.hasUserinfo ? `${provider.origin}/userinfo` : undefined,
      id_token_signing_alg_values_supported: Object.keys(keys),
    }),
    "/authorize": authorize,
    "/keys": () => ({
      keys: Object.entries(keys).map(([kid, { publicKey }]) => ({
        ...publicKey.export({ format: "jwk" }),
        kid,
      })),
    }),
    "/token"(form, response, request) {
      const code = form.get("code");
      if (hasSecret(request))
        return { access_token: code, token_type: "Bearer", id_token: idToken(grants.get(code)) };
      response.statusCode = 401;
      return { error: "invalid_client" };
    },
    "/userinfo": (_, __, request) => ({
      sub: `${personOf(request).id}`,
      preferred_username: personOf(request).login,
    }),
  };

  const server = createServer(async (request, response) => {
    if (provider.isDown) return request.socket.destroy();
    const { pathname, search } = new URL(request.url, provider.origin);
    const fields = new URLSearchParams(search || (await text(request)));
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify(routes[pathname](fields, response, request)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(provider, {
    origin,
    settings: {
      GITHUB_URL: origin,
      GITHUB_ID: "site",
      GITHUB_SECRET: "secret",
      OIDC_ISSUER: origin,
      OIDC_CLIENT_ID: "site",
      OIDC_CLIENT_SECRET: "secret",
    },
    stop: () => server.close().closeAllConnections(),
  });
}

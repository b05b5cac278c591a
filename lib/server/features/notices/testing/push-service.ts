import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** A push service on loopback, which also does each browser's part and decrypts what it gets. */
export async function startPushService() {
  const browsers = [];
  const server = createServer(async (request, response) => {
    const browser = browsers[Number(request.url.slice(1))];
    const text = ece.decrypt(await buffer(request), {
      version: "aes128gcm",
      privateKey: browser.pair,
      authSecret: browser.auth,
    });
    browser.pushes.push({ ...JSON.parse(text), headers: request.headers });
    const answer = browser.answers.shift() ?? [201];
    if (answer === "nothing") browser.hangUp = () => response.destroy();
    else response.writeHead(answer[0], answer[1]).end(answer[2]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    stop: () => server.close().closeAllConnections(),
    /** The service gives these answers first, each `[status, headers?, body?]`, and then 201. */
    newBrowser(...answers) {
      const [pair, auth] = [createECDH("prime256v1"), randomBytes(16)];
      const keys = { p256dh: pair.generateKeys("base64url"), auth: auth.toString("base64url") };
      const browser = {
        pair,
        auth,
        answers,
        pushes: [],
        subscription: { endpoint: `${origin}/${browsers.length}`, keys },
      };
      browser.bodies = () => browser.pushes.map((push) => push.body);
      browsers.push(browser);
      return browser;
    },
  };
}

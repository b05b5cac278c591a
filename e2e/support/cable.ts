import { once } from "node:events";
import { connect, createServer } from "node:net";

/** What a browser logs while it cannot reach the site. The code depends on the moment. */
export const CONNECTION_ERRORS = /WebSocket|net::ERR_/;

/** A second address for a site, through a link that a test can cut. Cookies hold for both. */
export async function layCable(siteOrigin) {
  const { hostname, port } = new URL(siteOrigin);
  const ends = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, hostname);
    for (const [end, other] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(end);
      end.on("error", () => other.destroy()).pipe(other);
    }
  });
  await once(relay.listen(0, hostname), "listening");
  function cut() {
    isCut = true;
    for (const end of ends) end.destroy();
  }
  return {
    origin: `http://${hostname}:${relay.address().port}`,
    cut,
    restore() {
      isCut = false;
    },
    remove() {
      cut();
      relay.close();
    },
  };
}

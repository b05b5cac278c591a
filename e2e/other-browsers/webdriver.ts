import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const LONGEST_WAIT_MS = 60_000;

export const ENTER = "\uE007";

async function send(method, url, body = undefined) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** The few commands of W3C WebDriver that a game needs. Elements are named by XPath. */
export class Browser {
  constructor(session) {
    this.session = session;
  }

  static async open(driverOrigin, alwaysMatch) {
    const made = await send("POST", `${driverOrigin}/session`, { capabilities: { alwaysMatch } });
    return new Browser(`${driverOrigin}/session/${made.sessionId}`);
  }

  #post(path, body = {}) {
    return send("POST", this.session + path, body);
  }

  close = () => send("DELETE", this.session);
  visit = (url) => this.#post("/url", { url });
  reload = () => this.#post("/refresh");
  screenshot = async () => Buffer.from(await send("GET", `${this.session}/screenshot`), "base64");

  /** Waits until the element is there. WebDriver's own wait would end when the page is left. */
  async find(value) {
    let element;
    await expect(async () => {
      element = await this.#post("/element", { using: "xpath", value });
    }).toPass({ timeout: LONGEST_WAIT_MS, intervals: [50] });
    return element;
  }

  /** Runs a function in the page, and waits for its promise. */
  run(work, ...args) {
    return this.#post("/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  async click(path) {
    await this.#post(`/element/${(await this.find(path))[ELEMENT]}/click`);
  }

  /** Takes hold of an element's middle, and moves it by so many pixels. */
  async drag(element, x, y) {
    const step = { type: "pointerMove", origin: "pointer", x: x >> 1, y: y >> 1 };
    const actions = [
      { type: "pointerMove", origin: element, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      step,
      step,
      { type: "pointerUp", button: 0 },
    ];
    await this.#post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Types into whatever has the focus. */
  async type(text) {
    const actions = [...text].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.#post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

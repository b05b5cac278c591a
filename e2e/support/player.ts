import { expect } from "@playwright/test";
import { formatCell, untriedPoints } from "@/lib/rules";

/** One person at one browser, doing what a person can. */
export class Player {
  /** Console errors that a test brings about on purpose. */
  expectedErrors = [];
  options = [];
  /** What people have typed that this player may come across. It is never translated. */
  typed = [];

  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    this.headline = page.getByRole("heading", { level: 1 });
    this.enemy = page.getByRole("grid", { name: "Enemy waters" });
    this.own = page.getByRole("grid", { name: "Your fleet" });
  }

  get gameId() {
    return /\/game\/(\w+)/.exec(this.page.url())[1];
  }

  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  link = (name) => this.page.getByRole("link", { name, exact: typeof name === "string" });
  text = (text) => this.page.getByText(text).filter({ visible: true }).first();
  cell = (cell, board = this.enemy) => board.locator(`[data-cell="${cell}"]`);
  press = (locator) => (this.touch ? locator.tap() : locator.click());

  async choose(name) {
    const radio = this.page.getByRole("radio", { name, exact: typeof name === "string" });
    await expect(radio.or(this.button(/^More…/)).first()).toBeVisible();
    if (!(await radio.isVisible())) await this.press(this.button(/^More…/));
    await radio.check();
  }

  /** Presses one of a game's rare actions. */
  async more(name) {
    await this.press(this.button("More"));
    await this.press(this.button(name).or(this.link(name)));
  }

  async closeMenu() {
    await this.press(
      this.page.getByRole("dialog", { name: "This game" }).getByRole("button", { name: "Close" }),
    );
  }

  /** Waits until the page hears the game live. */
  async isLive() {
    await expect(this.page.locator("[data-link=live]")).toBeAttached();
  }

  /** Opens the lobby, and picks each `{mode}`. The named options are for the game that follows. */
  async openLobby(...choices) {
    await this.page.goto("/");
    for (const { mode } of choices) if (mode) await this.choose(new RegExp(`^${mode}`));
    this.options = choices.filter((choice) => !choice.mode);
  }

  async setOptions(way) {
    if (this.options.length === 0) return;
    await this.press(this.button(`Change ${way} options`));
    for (const option of this.options.splice(0)) await this.choose(option);
    await this.press(this.button("Done"));
  }

  /** From the lobby. Gives the link. */
  async invite() {
    await this.setOptions("Invite");
    await this.press(this.button("Invite a friend"));
    await this.isLive();
    return this.page.getByLabel("Invite link").inputValue();
  }

  async join(link) {
    await this.page.goto(link);
    await this.press(this.button("Join the game"));
    await this.isLive();
  }

  async playComputer(level = "Cadet") {
    await this.setOptions("Computer");
    await this.press(this.button(level));
    await this.isLive();
  }

  async ready() {
    await this.press(this.button("Ready"));
    await expect(this.button("Ready")).toBeHidden();
  }

  /** Through the API, with this browser's cookie. */
  async api(method, path, body = undefined) {
    const request = { method, path: `/api/v1${path}`, body: JSON.stringify(body) };
    if (this.page.url() === "about:blank")
      return (await this.page.request.fetch(request.path, { method, data: request.body })).json();
    return this.page.evaluate(async (sent) => (await fetch(sent.path, sent)).json(), request);
  }

  /** Signs in as the forms do, without their screens. */
  async signInBy(provider, fields = {}) {
    const { request } = this.page;
    const { csrfToken } = await (await request.get("/api/auth/csrf")).json();
    const form = { ...fields, csrfToken, json: "true" };
    await expect(await request.post(`/api/auth/callback/${provider}`, { form })).toBeOK();
  }

  /** Whoever is signed in stays so. */
  becomeGuest = () => this.signInBy("guest");

  async becomeAccount(name, password = "correct horse") {
    await this.api("POST", "/accounts", { name, password });
    await this.signInBy("password", { name, password });
  }

  async open(gameId) {
    await this.page.goto(`/game/${gameId}`);
    await this.isLive();
  }

  /** Opens a new game against Cadet, with the fleet still to be placed. The player fires first. */
  async startComputerGame(terms = {}) {
    await this.becomeGuest();
    const request = { opponent: { computer: "cadet" }, first: "me", ...terms };
    await this.open((await this.api("POST", "/games", request)).id);
  }

  view = () => this.api("GET", `/games/${this.gameId}`);

  /** The cells of this player's own ships, and all the rest. */
  async waters() {
    const { rules, players, seat } = await this.view();
    const ships = players[seat].fleet.flatMap((ship) => ship.cells);
    const water = untriedPoints(rules, []).map(formatCell);
    return { ships, water: water.filter((cell) => !ships.includes(cell)) };
  }

  /** Fires one turn's shots, and waits for their marks. */
  async fire(...cells) {
    await expect(this.headline).toHaveText(/^Your .*shots?$/);
    for (const cell of cells) await this.press(this.cell(cell));
    if (this.touch || cells.length > 1) await this.press(this.button(/^Fire/));
    await expect(this.cell(cells[0])).toHaveAttribute("aria-label", /miss|hit|sunk/);
  }

  async resign() {
    await this.more("Resign");
    await this.press(
      this.page
        .getByRole("dialog", { name: "Resign this game?" })
        .getByRole("button", { name: "Resign" }),
    );
    await expect(this.headline).toHaveText("Defeat");
  }

  async menu(name) {
    await this.press(this.button("Menu"));
    await this.press(this.page.getByRole("navigation", { name: "Menu" }).getByText(name));
  }

  /** On the sign-up or sign-in page. */
  async submitAccount(action, name, password = "correct horse") {
    await expect(this.headline).toHaveText(action);
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password", { exact: true }).fill(password);
    await this.press(
      this.page.getByRole("main").getByRole("button", { name: action, exact: true }),
    );
  }

  /** On the sign-up page. Gives the recovery code. */
  async signUp(name) {
    await this.submitAccount("Sign up", name);
    const code = await this.page.getByRole("textbox", { name: "Recovery code" }).inputValue();
    await this.press(this.button("I have saved it"));
    await this.isSignedInAs(name);
    return code;
  }

  async isSignedInAs(name) {
    await expect(this.page.getByRole("banner").getByRole("link", { name })).toBeVisible();
  }

  /** Waits until the service worker has the site. */
  async keepsTheSite() {
    const state = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
    await expect.poll(() => this.page.evaluate(state)).toBe("activated");
  }

  /** A headless browser's tabs are all in front. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** What a board says of every cell that is not untried. */
  marks(board) {
    const read = (cells) =>
      cells.map((cell) => cell.ariaLabel).filter((label) => !/untried/.test(label));
    return board.locator("[data-cell]").evaluateAll(read);
  }
}

async function seat(host, friend, terms) {
  await Promise.all([host.becomeGuest(), friend.becomeGuest()]);
  const request = { opponent: "invite", first: "me", ...terms };
  const { id, inviteCode } = await host.api("POST", "/games", request);
  await friend.api("POST", `/invites/${inviteCode}/accept`, {});
  return id;
}

/** Opens a new game for both, with the fleets still to be placed. The host fires first. */
export async function seatTwo(host, friend, terms = {}) {
  const id = await seat(host, friend, terms);
  await Promise.all([host.open(id), friend.open(id)]);
}

/** The same, with both fleets placed. */
export async function startBattle(host, friend, terms = {}, fleet = { random: true }) {
  const id = await seat(host, friend, terms);
  for (const player of [host, friend]) await player.api("POST", `/games/${id}/fleet`, fleet);
  await Promise.all([host.open(id), friend.open(id)]);
}

/** Plays on, in any mode, with the winner firing at ships and the loser at water. */
export async function playToEnd(winner, loser) {
  const [won, lost] = [await winner.waters(), await loser.waters()];
  for (let view = await winner.view(); view.turn; view = await winner.view()) {
    const { seat, shots } = view.turn;
    const isWinner = seat === view.seat;
    const wanted = isWinner ? [...lost.ships, ...lost.water] : [...won.water, ...won.ships];
    const tried = view.players[seat].shots.map((shot) => shot.cell);
    const cells = wanted.filter((cell) => !tried.includes(cell)).slice(0, shots);
    await (isWinner ? winner : loser).fire(...cells);
  }
  await expect(winner.headline).toHaveText("Victory!");
  await expect(loser.headline).toHaveText("Defeat");
}

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { Person } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { atSeat } from "@/lib/rules";
import type { Card } from "@/lib/server/features/groups/schemas";
import { Visitor } from "../releases/visitor";
import { Guest, RETRY_MS } from "./guest";
import type { Tables } from "./tables";

const TEACHER = { name: "teacher", password: "correct horse" };
/** A group has room for 200. */
const MOST_LESSONS = 150;

/** A teacher makes two cards at a time. Those children play a game, and the loser is deleted. */
export class Classroom {
  readonly #winners: string[] = [];
  #running: Promise<void> | undefined;
  #teacher: Guest | undefined;
  #path = "";

  constructor(
    private readonly tables: Tables,
    private readonly origin: string,
  ) {}

  async open(): Promise<void> {
    await fetch(`${this.origin}/api/v1/accounts`, {
      method: "POST",
      body: JSON.stringify(TEACHER),
    });
    const browser = new Visitor(this.origin);
    await browser.submit("callback/password", TEACHER);
    const Cookie = Object.entries(browser.cookies)
      .map((pair) => pair.join("="))
      .join("; ");
    const teacher = new Guest(this.origin, "", { Cookie });
    this.#teacher = teacher;
    this.#path = `/groups/${(await teacher.request<{ id: string }>("POST", "/groups", { name: "Class" })).id}`;
    this.#running = (async (): Promise<void> => {
      do await this.#teach(teacher);
      while (!this.tables.isLastRound && this.#winners.length < MOST_LESSONS);
    })();
  }

  async finish(): Promise<void> {
    await this.#running;
  }

  async audit(): Promise<string> {
    const group = await this.#teacher?.request<{ members: Person[] }>("GET", this.#path);
    assert.deepEqual(
      group?.members.map(({ handle }) => handle).sort(),
      [...this.#winners, TEACHER.name].sort(),
    );
    return `${2 * this.#winners.length} children's cards`;
  }

  async #teach(teacher: Guest): Promise<void> {
    const names = ["Winner", "Loser"].map((name) => `${name} ${this.#winners.length}`);
    const { cards } = await teacher.request<{ cards: Card[] }>("POST", `${this.#path}/cards`, {
      names,
    });
    const children = await Promise.all(
      cards.map(({ code }) => Guest.at(this.origin, { code }, "/sign-ins")),
    );
    const [winner, loser] = [atSeat(children, 0), atSeat(children, 1)];
    const { id, inviteCode } = await winner.request<View>("POST", "/games", { opponent: "invite" });
    await loser.request("POST", `/invites/${inviteCode}/accept`, {});
    for (const child of children)
      await child.request("POST", `/games/${id}/fleet`, { random: true });
    await this.tables.afterShots(1_000);
    // If its answer was lost, the child is no longer known.
    await teacher
      .request("DELETE", `${this.#path}/members/${atSeat(cards, 1).handle}/player`, {})
      .catch((error) => assert.equal(error.actual, "unknown_user"));
    // After a kill, the site goes on with the deletion by itself.
    const view = (): Promise<View> => winner.request("GET", `/games/${id}`);
    while ((await view()).players[1]?.name === names[1]) await pause(RETRY_MS);
    assert.deepEqual((await view()).outcome, { winner: 0, reason: "resigned" });
    this.#winners.push(atSeat(cards, 0).handle);
  }
}

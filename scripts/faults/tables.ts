import { EventEmitter, once } from "node:events";
import type { View } from "@/lib/protocol/view";
import { atSeat, PRESET_NAMES, pick, type Random, seededRandom } from "@/lib/rules";
import { Guest } from "./guest";
import { Player } from "./player";

/** How many people and how many computers sit at each. */
const SITTINGS = [
  ...Array.from({ length: 9 }, () => [2, 0] as const),
  ...Array.from({ length: 3 }, () => [1, 1] as const),
  [3, 0],
  [3, 1],
  [4, 2],
] as const;

/** Players who go from game to game. With two servers, opponents are on different ones. */
export class Tables {
  readonly players: Player[] = [];
  readonly tokens: string[] = [];
  games = 0;
  shots = 0;
  isLastRound = false;
  readonly #progress = new EventEmitter();
  readonly #sittings: Promise<void>[] = [];

  constructor(
    private readonly origins: readonly string[],
    private readonly random: Random,
  ) {}

  async open(): Promise<void> {
    for (const [people, computers] of SITTINGS) {
      const host = await this.newPlayer();
      const friends: Player[] = [];
      while (friends.length < people - 1) friends.push(await this.newPlayer());
      this.#sittings.push(this.#sit(host, friends, computers, this.forkRandom()));
    }
  }

  async afterShots(count: number): Promise<void> {
    const awaited = this.shots + count;
    while (this.shots < awaited && !this.isLastRound) await once(this.#progress, "shot");
  }

  countShot(): void {
    this.shots++;
    this.#progress.emit("shot");
  }

  async finish(): Promise<void> {
    this.isLastRound = true;
    this.#progress.emit("shot");
    await Promise.all(this.#sittings);
  }

  async #sit(
    host: Player,
    friends: readonly Player[],
    computers: number,
    random: Random,
  ): Promise<void> {
    const onShot = (): void => this.countShot();
    while (!this.isLastRound) {
      const seats = 1 + friends.length + computers;
      const teams = seats > 2 && seats % 2 === 0 && random() < 0.5;
      const rules = pick(random, PRESET_NAMES);
      const made = await host.request<View>("POST", "/games", {
        opponent: "invite",
        rules,
        seats,
        teams,
      });
      const addComputer = (): Promise<View> =>
        host.request("POST", `/games/${made.id}/computers`, { level: "admiral" });
      const [joined] = await Promise.all([
        Promise.all(
          friends.map((friend) =>
            friend.request<View>("POST", `/invites/${made.inviteCode}/accept`, {}),
          ),
        ),
        ...Array.from({ length: computers }, addComputer),
      ]);
      const views = [made, ...joined];
      await Promise.all(
        [host, ...friends].map((player, index) => player.play(atSeat(views, index), onShot)),
      );
      this.games++;
    }
  }

  /** Guests take turns at the servers. */
  async newGuest(body: object = {}, turn: number = this.tokens.length): Promise<Guest> {
    const origin = this.origins[turn % this.origins.length] ?? "";
    const guest = await Guest.at(origin, body);
    this.tokens.push(guest.token);
    return guest;
  }

  async newPlayer(body: object = {}): Promise<Player> {
    const player = new Player(await this.newGuest(body, this.players.length), this.forkRandom());
    this.players.push(player);
    return player;
  }

  forkRandom(): Random {
    return seededRandom(Math.floor(this.random() * 2 ** 32));
  }
}

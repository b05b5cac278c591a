import { EventEmitter, once } from "node:events";
import type { View } from "@/lib/protocol/view";
import { PRESET_NAMES, pick, type Random, seededRandom } from "@/lib/rules";
import { Guest } from "./guest";
import { Player } from "./player";

const FRIENDLY_TABLES = 12;
const COMPUTER_TABLES = 4;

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
    for (let table = 0; table < FRIENDLY_TABLES + COMPUTER_TABLES; table++) {
      const host = await this.newPlayer();
      const friend = table < FRIENDLY_TABLES ? await this.newPlayer() : null;
      this.#sittings.push(this.#sit(host, friend, this.forkRandom()));
    }
  }

  async afterShots(count: number): Promise<void> {
    const awaited = this.shots + count;
    while (this.shots < awaited) await once(this.#progress, "shot");
  }

  countShot(): void {
    this.shots++;
    this.#progress.emit("shot");
  }

  async finish(): Promise<void> {
    this.isLastRound = true;
    await Promise.all(this.#sittings);
  }

  async #sit(host: Player, friend: Player | null, random: Random): Promise<void> {
    const onShot = (): void => this.countShot();
    while (!this.isLastRound) {
      const opponent = friend ? "invite" : { computer: "admiral" };
      const rules = pick(random, PRESET_NAMES);
      const made = await host.request<View>("POST", "/games", { opponent, rules });
      const joined = await friend?.request<View>("POST", `/invites/${made.inviteCode}/accept`, {});
      await Promise.all([host.play(made, onShot), joined && friend?.play(joined, onShot)]);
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

import { EventEmitter, once } from "node:events";
import type { View } from "@/lib/protocol/view";
import { PRESET_NAMES, pick, type Random, seededRandom } from "@/lib/rules";
import { Player } from "./player";

const FRIENDLY_TABLES = 12;
const COMPUTER_TABLES = 4;

/** Players who go from game to game. With two servers, opponents are on different ones. */
export class Tables {
  readonly players: Player[] = [];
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

  async newPlayer(body: object = {}): Promise<Player> {
    const origin = this.origins[this.players.length % this.origins.length] ?? "";
    const { token } = await (
      await fetch(`${origin}/api/v1/guests`, { method: "POST", body: JSON.stringify(body) })
    ).json();
    const player = new Player(origin, token, this.forkRandom());
    this.players.push(player);
    return player;
  }

  forkRandom(): Random {
    return seededRandom(Math.floor(this.random() * 2 ** 32));
  }
}

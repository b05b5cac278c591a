import type { ProcessPresence } from "@/lib/server/platform/process-presence";

interface Look {
  readonly userId: string;
  readonly gameId: string;
}

const keyOf = ({ userId, gameId }: Look): string => `look:${gameId}:${userId}`;

/** Who has which game in front of them. A tab in the background is not looking. */
export class Onlookers {
  constructor(private readonly presence: ProcessPresence) {}

  /** Gives the function that notes that they have looked away. */
  add(look: Look): () => void {
    return this.presence.hold(keyOf(look));
  }

  isHere(look: Look): boolean {
    return this.presence.isHeldHere(keyOf(look));
  }

  /** Leaves out those who are looking, in any process. */
  async without<Each extends Look>(looks: readonly Each[]): Promise<Each[]> {
    await this.presence.read(looks.map(keyOf));
    return looks.filter(
      (look) => !this.isHere(look) && this.presence.liveElsewhere(keyOf(look)).length === 0,
    );
  }
}

import { asJson, fromJson, type Prisma } from "./db/database";
import { coalesced, type Jobs } from "./jobs";
import type { Clock } from "./play-clock";
import type { PubSub } from "./pubsub";

const LEASE_MS = 5_000;
const RENEWAL_MS = 500;
const FORGET_LAPSED_MS = 60_000;

/** Something that each process knows only for its own connections. */
export interface PresenceSource<Report> {
  report(): Report;
  hearOf(others: readonly Report[]): void;
}

/** Each process keeps its reports in one row under a lease, and reads those of the others. */
export class ProcessPresence {
  readonly #sources = new Map<string, PresenceSource<unknown>>();
  #written = "";

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly pubsub: PubSub,
    private readonly jobs: Jobs,
  ) {}

  share<Report>(name: string, source: PresenceSource<Report>): void {
    this.#sources.set(name, source);
  }

  /** Call once every source is shared. */
  async join(): Promise<void> {
    if (!this.pubsub.hasOtherProcesses) return;
    const read = coalesced(() => this.#read());
    const publish = this.pubsub.topic("presence", { hear: read, recheck: read });
    this.jobs.repeat(RENEWAL_MS, async () => {
      if (await this.#write()) publish();
    });
    this.jobs.repeat(FORGET_LAPSED_MS, () => this.#forgetLapsed());
    await this.#write();
  }

  async leave(): Promise<void> {
    if (!this.pubsub.hasOtherProcesses) return;
    // If the database is away, the lease lapses by itself.
    await this.prisma.process.deleteMany({ where: { id: this.pubsub.processId } }).catch(() => {});
  }

  /** Renews the lease. Gives whether any report has changed. */
  async #write(): Promise<boolean> {
    const id = this.pubsub.processId;
    const reports = Object.fromEntries(
      [...this.#sources].map(([name, source]) => [name, source.report()]),
    );
    const text = JSON.stringify(reports);
    const changed = text !== this.#written;
    const row = { leaseUntil: this.clock() + LEASE_MS, reports: asJson(reports) };
    await this.prisma.process.upsert({
      where: { id },
      create: { id, ...row },
      update: changed ? row : { leaseUntil: row.leaseUntil },
      select: { id: true },
    });
    this.#written = text;
    return changed;
  }

  async #read(): Promise<void> {
    const where = { id: { not: this.pubsub.processId }, leaseUntil: { gt: this.clock() } };
    const rows = await this.prisma.process.findMany({ where });
    for (const [name, source] of this.#sources) {
      source.hearOf(rows.map(({ reports }) => fromJson<Record<string, unknown>>(reports)[name]));
    }
  }

  async #forgetLapsed(): Promise<void> {
    await this.prisma.process.deleteMany({
      where: { leaseUntil: { lt: this.clock() - LEASE_MS } },
    });
  }
}

import { asJson, type Prisma } from "../db/database";
import type { Attendance, AttendanceReport } from "../games/attendance";
import type { Audience } from "../games/audience";
import type { Online, OnlineReport } from "../lobby/online";
import type { Clock } from "../site/play-clock";

const LEASE_MS = 5_000;

/** Who is connected to one process. */
interface Company {
  readonly attendance: AttendanceReport;
  readonly online: OnlineReport;
  readonly spectators: Readonly<Record<string, number>>;
}

/** Each process keeps its company in one row under a lease, and reads those of the others. */
export class Roll {
  #written = "";

  constructor(
    private readonly processId: string,
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly attendance: Attendance,
    private readonly audience: Audience,
    private readonly online: Online,
  ) {}

  /** Renews the lease. Gives whether the company has changed. */
  async write(): Promise<boolean> {
    const company: Company = {
      attendance: this.attendance.report(),
      online: this.online.report(),
      spectators: this.audience.countSpectators(),
    };
    const text = JSON.stringify(company);
    const changed = text !== this.#written;
    const row = { leaseUntil: this.clock() + LEASE_MS, company: asJson(company) };
    await this.prisma.process.upsert({
      where: { id: this.processId },
      create: { id: this.processId, ...row },
      update: changed ? row : { leaseUntil: row.leaseUntil },
      select: { id: true },
    });
    this.#written = text;
    return changed;
  }

  async read(): Promise<void> {
    const where = { id: { not: this.processId }, leaseUntil: { gt: this.clock() } };
    const rows = await this.prisma.process.findMany({ where });
    const others = rows.map((row) => row.company as unknown as Company);
    this.attendance.hearOf(others.map((other) => other.attendance));
    this.online.hearOf(others.map((other) => other.online));
    this.audience.hearOf(others.map((other) => other.spectators));
  }

  async leave(): Promise<void> {
    await this.prisma.process.deleteMany({ where: { id: this.processId } });
  }

  async forgetLapsed(): Promise<void> {
    await this.prisma.process.deleteMany({
      where: { leaseUntil: { lt: this.clock() - LEASE_MS } },
    });
  }
}

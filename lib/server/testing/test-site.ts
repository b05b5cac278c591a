import { encode } from "next-auth/jwt";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { seededRandom } from "@/lib/rules";
import { HOST_COMMANDS } from "@/lib/server/main/host-commands";
import { startSite } from "@/lib/server/main/site";
import { openDatabase } from "@/lib/server/platform/db/database";
import { TIME_TO_RECONNECT_MS } from "@/lib/server/platform/play-clock";
import { readSettings } from "@/lib/server/platform/settings";
import { borrowDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { SIGN_IN_COOKIE } from "@/lib/server/transport/cookies";
import { Client } from "./client";
import { freshDatabase } from "./databases";

/** The real services, API and sockets on a real database, with a clock that tests move. */
export class TestSite {
  time = { now: Date.UTC(2030, 0, 1) };
  errors = [];
  clients = [];
  random = seededRandom(1);
  openDatabase = openDatabase;

  constructor(environment = {}) {
    this.environment = { PORT: "0", HOST: "127.0.0.1", BACKUP_KEEP: "0", ...environment };
  }

  async start() {
    const note = (details, message) => this.errors.push({ message, ...details });
    this.running = await startSite({
      settings: readSettings(this.environment),
      clock: () => this.time.now,
      random: this.random,
      openDatabase: this.openDatabase,
      log: { info() {}, warn() {}, error: note },
      servePages: async () => (_, response) => response.writeHead(404).end(),
    });
    this.services = this.running.services;
    this.prisma = this.running.database.prisma;
    this.origin = `http://127.0.0.1:${this.services.settings.port}`;
    return this;
  }

  async stop() {
    this.hangUp();
    await this.running.close();
  }

  /** Stops, stays down for a while, and starts again on the same database. */
  async restart(downMs = 0) {
    await this.stop();
    this.time.now += downMs;
    await this.start();
  }

  /** Restarts, and waits until the clocks go on again. */
  async restartAndResume(downMs = 0) {
    await this.restart(downMs);
    await this.pass(TIME_TO_RECONNECT_MS);
  }

  /** Moves the clock as though the site had been up all along, and does what has fallen due. */
  async pass(ms) {
    await this.prisma.site.updateMany({ data: { beatAt: this.time.now + ms } });
    this.time.now += ms;
    await this.services.jobs.runAllNow();
  }

  client(token = undefined, user = undefined) {
    const client = new Client(this, token, user);
    this.clients.push(client);
    return client;
  }

  async guest(body = {}) {
    const { token, user } = await this.client().post("/guests", body);
    return this.client(token, user);
  }

  /** A guest whom strangers can find and challenge. */
  async publicGuest(body = {}) {
    const guest = await this.guest(body);
    await guest.post("/me/privacy", { reach: "anyone" });
    return guest;
  }

  async account(name, password = "correct horse") {
    const { user, recoveryCode } = await this.client().post("/accounts", { name, password });
    const client = this.client(await this.services.credentials.issueToken(user.id), user);
    return Object.assign(client, { recoveryCode });
  }

  async admin(name) {
    const client = await this.account(name);
    await HOST_COMMANDS.addAdmin(this.prisma, name);
    return client;
  }

  /** A client signed in the way a browser is: by cookie. */
  async browser(user = undefined) {
    const { accounts, credentials } = this.services.accounts.signIn;
    const client = this.client(undefined, user ?? (await accounts.createGuest()));
    client.signInId = await credentials.openSignIn(client.user.id);
    const token = await encode({
      token: { sub: client.signInId },
      secret: credentials.cookieSecret,
    });
    client.headers = { Cookie: `${SIGN_IN_COOKIE}=${token}` };
    return client;
  }

  hangUp() {
    for (const client of this.clients) {
      for (const socket of client.sockets.splice(0)) socket.close();
    }
  }
}

/**
 * One site for a file of tests, on an empty database. A test fails if the site logs an error during
 * it. The embedded database stays open through a restart, as a PostgreSQL server does.
 */
export function sharedSite(environment = {}) {
  return siteForFile(environment, POSTGRES_URL ? freshDatabase : borrowDatabase);
}

/** The same, for tests in which it matters that the site opens and closes its database. */
export function siteWithOwnDatabase(environment = {}) {
  return siteForFile(environment, freshDatabase);
}

function siteForFile(environment, makeDatabase) {
  const site = new TestSite(environment);
  let database;
  beforeAll(async () => {
    database = await makeDatabase();
    Object.assign(site.environment, database.environment);
    site.openDatabase = database.open ?? openDatabase;
    await site.start();
  });
  afterEach(() => {
    site.hangUp();
    expect(site.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await site.stop();
    await database.remove();
  });
  return site;
}

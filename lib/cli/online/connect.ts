import { isFailure } from "@/lib/protocol/errors";
import type { Extra } from "@/lib/rules";
import type { Challenge, Notice } from "@/lib/server/features/notices/schemas";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import type { ProgramFlags } from "../programs/program";
import { OnlinePlayer } from "./online-player";
import { orStop, Site } from "./site";

export interface ConnectFlags extends ProgramFlags {
  readonly tournament?: readonly string[];
  readonly plays: readonly Extra[];
}

/** Accepts every challenge and plays every game of one bot, until it is stopped. */
export async function connect(origin: string, flags: ConnectFlags): Promise<void> {
  const { site, bot } = await Site.asBot(origin);
  const player = new OnlinePlayer(site, flags);
  await player.checkThatItRuns();
  const playing = new Set<string>();

  async function play(gameId: string): Promise<void> {
    // A stream that is opened again tells of every running game anew.
    if (playing.has(gameId)) return;
    playing.add(gameId);
    await player.play(gameId);
    playing.delete(gameId);
  }

  async function accept({ inviteCode, challenger }: Challenge): Promise<void> {
    const answer = await site.call("POST", `/invites/${inviteCode}/accept`);
    if (isFailure(answer))
      console.error(`Could not accept ${challenger.name}'s challenge. ${answer.error.message}`);
  }

  async function arrive(): Promise<void> {
    console.log(`${bot.name} is online. Challenge it at ${origin}/bots, and stop it with Ctrl-C.`);
    for (const id of flags.tournament ?? []) {
      const path = `/tournaments/${encodeURIComponent(id)}`;
      const { name, standings } = orStop(await site.call<TournamentView>("GET", path));
      const entry = await site.call("POST", `${path}/join`);
      // After a restart, it may have begun with this bot in it.
      if (!standings.some(({ handle }) => handle === bot.handle)) orStop(entry);
      console.log(`Entered ${name}.`);
    }
  }

  async function listen(stop: (error: unknown) => void): Promise<void> {
    let hasArrived = false;
    for await (const notice of site.follow<Notice>(`/me/stream?plays=${flags.plays.join()}`)) {
      // Only now does the site know what the bot can play.
      if (!hasArrived) arrive().catch(stop);
      hasArrived = true;
      if (notice?.type === "challenge") accept(notice).catch(stop);
      if (notice?.type === "game_start") play(notice.gameId).catch(stop);
    }
  }

  await new Promise((_, stop) => void listen(stop).catch(stop));
}

import { setupName } from "@/components/play/game/rule-words";
import type { Side } from "@/lib/server/features/tournaments/protocol";
import { knockoutRounds } from "@/lib/server/features/tournaments/protocol";
import type {
  PairingView,
  Standing,
  TournamentSummary,
  TournamentView,
} from "@/lib/server/features/tournaments/schemas";
import { decimal, labels } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";

export function tournamentPath({ id }: { readonly id: string }): string {
  return `/tournaments/${id}`;
}

export function describeTerms(t: Translator, tournament: TournamentSummary): string {
  const { format, games, minutes, entrants, entrantCount } = tournament;
  return labels(
    t(`tournament.format.${format}`),
    minutes !== null && t("common.minutes", { minutes }),
    games > 1 &&
      (format === "knockout"
        ? t("tournament.bestOf", { games })
        : t("tournament.gamesEach", { games })),
    setupName(t, tournament),
    tournament.repeat && t("tournament.weekly"),
    entrants === "bots" && t("tournament.forBots"),
    t("tournament.entrants", { count: entrantCount }),
  );
}

export function phaseName(t: Translator, { phase, cancelled }: TournamentSummary): string {
  return cancelled ? t("tournament.cancelled") : t(`tournament.phase.${phase}`);
}

export function roundName(
  t: Translator,
  { entrantCount }: TournamentSummary,
  round: number,
): string {
  const left = knockoutRounds(entrantCount) - round;
  if (left > 2) return t("tournament.round", { round });
  return t("tournament.lateRound", { left });
}

/** What is said beside one player of a pairing. */
export function noteOnSeat(
  t: Translator,
  { games }: TournamentSummary,
  pairing: PairingView,
  side: Side,
): string {
  const { verdict, winner, players, wins } = pairing;
  const won = winner === players[side];
  if (verdict === "bye") return t("tournament.bye");
  if (verdict === "void") return t("tournament.void");
  if (verdict === "forfeit" && !won)
    return t(wins[0] + wins[1] > 0 ? "tournament.unfinished" : "tournament.forfeit");
  if (verdict === "settled" && !won) return t("tournament.settled");
  if (verdict === "forfeit" || verdict === "settled") return t("tournament.awarded");
  if (games > 1 && (verdict === null || verdict === "played")) return decimal(t, wins[side]);
  return won ? t("tournament.won") : "";
}

export function entrantNamed(
  { standings }: TournamentView,
  handle: string | null | undefined,
): Standing | null {
  return standings.find((standing) => standing.handle === handle) ?? null;
}

/** The tournament as a page shows it. Guests may share a name, and each then gets their number too. */
export function asShown(t: Translator, tournament: TournamentView): TournamentView {
  const { standings, organiser } = tournament;
  const plain = (name: string): string => name.toLowerCase().trim();
  const names = standings.map(({ name }) => plain(name));
  const isShared = ({ name }: Standing): boolean =>
    names.indexOf(plain(name)) !== names.lastIndexOf(plain(name));
  return {
    ...tournament,
    name: organiser.kind === "deleted" ? t("names.tournament") : tournament.name,
    standings: standings.map((each) => {
      const [, number] = /^guest-(\d+)$/.exec(each.handle) ?? [];
      return number && isShared(each) ? { ...each, name: `${each.name} (${number})` } : each;
    }),
  };
}

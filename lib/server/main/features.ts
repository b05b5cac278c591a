import { startAccounts } from "@/lib/server/features/accounts";
import { startBlocks } from "@/lib/server/features/blocks";
import { startBots } from "@/lib/server/features/bots";
import { startChat } from "@/lib/server/features/chat";
import { startComputer } from "@/lib/server/features/computer";
import { startFriends } from "@/lib/server/features/friends";
import { startGroups } from "@/lib/server/features/groups";
import { startHosting } from "@/lib/server/features/hosting";
import { startHunts } from "@/lib/server/features/hunts";
import { startInvitations } from "@/lib/server/features/invitations";
import { startInvites } from "@/lib/server/features/invites";
import { startLadder } from "@/lib/server/features/ladder";
import { startLanguages } from "@/lib/server/features/languages";
import { startLessons } from "@/lib/server/features/lessons";
import { TOPICS } from "@/lib/server/features/lessons/protocol";
import { startLobby } from "@/lib/server/features/lobby";
import { startModeration } from "@/lib/server/features/moderation";
import { startNotices } from "@/lib/server/features/notices";
import { startOffline } from "@/lib/server/features/offline";
import { startPictures } from "@/lib/server/features/pictures";
import { startPrivacy } from "@/lib/server/features/privacy";
import { startProfiles } from "@/lib/server/features/profiles";
import { startPuzzles } from "@/lib/server/features/puzzles";
import { startRatings } from "@/lib/server/features/ratings";
import { startRematchOffers } from "@/lib/server/features/rematch-offers";
import { startReviews } from "@/lib/server/features/reviews";
import { startSavedSetups } from "@/lib/server/features/saved-setups";
import { startTournaments } from "@/lib/server/features/tournaments";
import { startTurnProtocol } from "@/lib/server/features/turn-protocol";
import type { Core, startGames } from "@/lib/server/games";

/** The only list of the site's features. */
export async function startFeatures(core: Core) {
  const languages = startLanguages(core);
  const invitations = startInvitations(core);
  const accounts = startAccounts(core, {
    adoptLanguage: languages.adopt,
    admitWith: invitations.admitWith,
  });
  const chat = startChat(core);
  const hunts = startHunts(core);
  const notices = startNotices(core);
  const ratings = startRatings(core);
  const lessons = startLessons(core);
  const puzzles = startPuzzles(core);
  const reviews = startReviews(core, hunts.view);
  const tournaments = startTournaments(core);
  const figures = {
    lessonCount: TOPICS.length,
    lessonsDone: lessons.countsOf,
    puzzleRatings: puzzles.ratingsOf,
    qualities: reviews.qualitiesOf,
    medalsIn: tournaments.medalsIn,
  };

  const friends = startFriends(core);

  return {
    accounts,
    bots: startBots(core, accounts.erase),
    blocks: startBlocks(core, notices.refresh),
    chat,
    computer: await startComputer(core),
    friends,
    groups: startGroups(core, {
      accounts,
      figures,
      leaveTournaments: tournaments.leaveGroup,
      partFriends: friends.partAcrossShelter,
    }),
    hosting: await startHosting(core),
    hunts,
    invitations,
    invites: startInvites(core),
    ladder: startLadder(core),
    languages,
    lessons,
    lobby: startLobby(core),
    moderation: startModeration(core, { expel: accounts.expel, readChat: chat.readForEvidence }),
    notices,
    offline: startOffline(),
    pictures: startPictures(core),
    privacy: startPrivacy(core),
    profiles: startProfiles(core, ratings.changesIn),
    puzzles,
    ratings,
    rematchOffers: startRematchOffers(core),
    reviews,
    savedSetups: startSavedSetups(core),
    tournaments,
    turnProtocol: startTurnProtocol(core),
  };
}

export type Features = Awaited<ReturnType<typeof startFeatures>>;

type RoutesOf<Part> = Part extends { routes: infer Routes } ? Routes : never;

/** Every route under /api/v1, for the browser's client to take its types from. */
export type ApiRoutes = RoutesOf<Features[keyof Features] | ReturnType<typeof startGames>>;

import { about } from "./about";
import { admin } from "./admin";
import { aiming } from "./aiming";
import { auth } from "./auth";
import { board } from "./board";
import { botGuide } from "./bot-guide";
import { bots } from "./bots";
import { cards } from "./cards";
import { challenge } from "./challenge";
import { chat } from "./chat";
import { coach } from "./coach";
import { common } from "./common";
import { copy } from "./copy";
import { daily } from "./daily";
import { dailyCard } from "./daily-card";
import { editor } from "./editor";
import { emblem } from "./emblem";
import { error } from "./error";
import { filters } from "./filters";
import { fleet } from "./fleet";
import { friend } from "./friend";
import { game } from "./game";
import { gameFile } from "./game-file";
import { group } from "./group";
import { guide } from "./guide";
import { hunt } from "./hunt";
import { invitation } from "./invitation";
import { ladder } from "./ladder";
import { leaderboard } from "./leaderboard";
import { learn } from "./learn";
import { lesson } from "./lesson";
import { lobby } from "./lobby";
import { local } from "./local";
import { match } from "./match";
import { member } from "./member";
import { meta } from "./meta";
import { moment } from "./moment";
import { names } from "./names";
import { newTournament } from "./new-tournament";
import { notFound } from "./not-found";
import { notice } from "./notice";
import { offline } from "./offline";
import { options } from "./options";
import { organiser } from "./organiser";
import { outage } from "./outage";
import { ownName } from "./own-name";
import { pager } from "./pager";
import { password } from "./password";
import { people } from "./people";
import { placement } from "./placement";
import { privateLink } from "./private-link";
import { profile } from "./profile";
import { programError, turnProtocolError } from "./program-error";
import { push } from "./push";
import { puzzle } from "./puzzle";
import { queue } from "./queue";
import { rating } from "./rating";
import { reach } from "./reach";
import { rematch } from "./rematch";
import { replay } from "./replay";
import { resign } from "./resign";
import { result } from "./result";
import { review } from "./review";
import { rules } from "./rules";
import { safety } from "./safety";
import { saved } from "./saved";
import { search } from "./search";
import { seating } from "./seating";
import { settings } from "./settings";
import { share } from "./share";
import { shell } from "./shell";
import { story } from "./story";
import { table } from "./table";
import { tournament } from "./tournament";
import { tournaments } from "./tournaments";
import { watch } from "./watch";
import { weapons } from "./weapons";
import { when } from "./when";
import { workshop } from "./workshop";
import { yourGames } from "./your-games";

export const catalogue = {
  about,
  admin,
  aiming,
  auth,
  board,
  botGuide,
  bots,
  cards,
  challenge,
  chat,
  coach,
  common,
  copy,
  daily,
  dailyCard,
  editor,
  emblem,
  error,
  filters,
  fleet,
  friend,
  game,
  gameFile,
  group,
  guide,
  hunt,
  invitation,
  ladder,
  leaderboard,
  learn,
  lesson,
  lobby,
  local,
  match,
  member,
  meta,
  moment,
  names,
  newTournament,
  notFound,
  notice,
  offline,
  options,
  organiser,
  outage,
  ownName,
  pager,
  password,
  people,
  placement,
  privateLink,
  profile,
  programError,
  push,
  puzzle,
  queue,
  rating,
  reach,
  rematch,
  replay,
  resign,
  result,
  review,
  rules,
  safety,
  saved,
  search,
  seating,
  settings,
  share,
  shell,
  story,
  table,
  tournament,
  tournaments,
  turnProtocolError,
  watch,
  weapons,
  when,
  workshop,
  yourGames,
} as const;

export type Catalogue = typeof catalogue;

/** What only programs are told stays in English. */
export const ENGLISH_ONLY = ["programError", "turnProtocolError"] as const;

type AnyText<Messages> = {
  readonly [Key in keyof Messages]: Messages[Key] extends string ? string : AnyText<Messages[Key]>;
};

export type Translation = AnyText<Omit<Catalogue, (typeof ENGLISH_ONLY)[number]>>;

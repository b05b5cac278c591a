import type { GameSession } from "@/lib/client/game-session";
import { EMBLEMS } from "@/lib/protocol/emblems";
import { problemOf } from "@/lib/protocol/errors";
import { recordOf } from "@/lib/protocol/game-file";
import { LEVEL_HANDLES } from "@/lib/protocol/levels";
import { type Identity, identityOf } from "@/lib/protocol/players";
import { visiblePartOf } from "@/lib/protocol/visible-text";
import { isRefusal, type Seat, type Viewer } from "@/lib/rules";
import { afterCommand, type LocalGame } from "./local-game";

const HERE = { connected: true, online: true, claimAt: null };

/** People of one name are told apart by their seats' numbers. */
function namesIn(
  { names, level }: LocalGame,
  defaultNameAt: (seat: Seat) => string,
): readonly string[] {
  const shown = names.map((name, seat) => name || defaultNameAt(seat));
  const keys = shown.map((name) => visiblePartOf(name).normalize("NFKC").toLowerCase());
  const isShared = (seat: Seat): boolean =>
    !level && keys.filter((key) => key === keys[seat]).length > 1;
  return shown.map((name, seat) => (isShared(seat) ? `${name} (${seat + 1})` : name));
}

function playerAt({ level }: LocalGame, seat: Seat, name: string): Identity {
  // Without a handle, a name links to no profile.
  if (!level || seat === 0)
    return identityOf({
      id: "",
      // Each seat has a colour of its own.
      flag: seat * (EMBLEMS.length + 1),
      name,
      handle: "",
      kind: "account",
    });
  return identityOf({
    id: `computer-${level}`,
    name: LEVEL_HANDLES[level],
    handle: LEVEL_HANDLES[level],
    kind: "computer",
    flag: null,
  });
}

/** What the screens are given. It holds only what `viewer` may see, as from the server. */
export function localSession(
  local: LocalGame,
  viewer: Viewer,
  save: (next: LocalGame) => void,
  defaultNameAt: (seat: Seat) => string,
): GameSession {
  const names = namesIn(local, defaultNameAt);
  const players = names.map((name, seat) => playerAt(local, seat, name));
  const { id, level, series, log } = local;
  const { view, events } = recordOf(id, log, players, viewer);
  return {
    view: { ...view, origin: level ? "computer" : "invite", series },
    events,
    presence: { players: names.map(() => HERE), spectators: 0, paused: false },
    link: "live",
    retrying: null,
    syncCount: 0,
    timeSync: null,
    stoppedAt: null,
    isSharedDevice: level === null,
    async send(command) {
      if (viewer === null) return { code: "not_your_game" };
      const next = afterCommand(local, viewer, command);
      if (isRefusal(next)) return problemOf(next);
      save(next);
      return null;
    },
  };
}

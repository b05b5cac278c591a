import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import {
  allPoints,
  answerShot,
  boardFromText,
  formatCell,
  isDefeated,
  pointOf,
  receiveShot,
} from "@/lib/rules";
import { MATCH_RULES } from "@/lib/server/features/turn-protocol/match";
import { SiteProcess } from "@/scripts/site-process";
import { compare, makeMany, millisecondsOf } from "../figures";
import { aimOf, FLEET, SHIPS, SHOTS_IN_A_GAME } from "../script";
import { newSite, whileRunning } from "../targets/servers";
import { post } from "../targets/site";

const CLIENTS = 30;
const GAMES_EACH = 4;
const CELLS = allPoints(MATCH_RULES).map(formatCell);

const agent = new Agent({ keepAlive: true });
let sent = 0;

/** `fetch` costs more than the bare server does, and would hide the difference. */
function send<Answer>(url: string, body: object, token?: string): Promise<Answer> {
  sent++;
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, async (response) => {
      const answer = await text(response);
      if (response.statusCode === 200) resolve(JSON.parse(answer));
      else reject(new Error(answer));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

/** `prepare` is not timed. It gives one game, ready to be played. */
function rateOf(prepare: () => Promise<() => Promise<void>>): () => Promise<number> {
  return async () => {
    const clients = await makeMany(CLIENTS, () => makeMany(GAMES_EACH, prepare));
    sent = 0;
    const ms = await millisecondsOf(() =>
      Promise.all(
        clients.map(async (games) => {
          for (const play of games) await play();
        }),
      ),
    );
    return (1000 * sent) / ms;
  };
}

async function echoes(origin: string): Promise<() => Promise<void>> {
  return async () => {
    for (let turnID = 0; turnID < 5 * SHOTS_IN_A_GAME; turnID++)
      await send(origin, {
        gameID: 1,
        response: { turnID, hit: false },
        turn: { turnID, move: "B7" },
      });
  };
}

async function match(origin: string): Promise<() => Promise<void>> {
  const { gameID } = await send<{ gameID: number }>(`${origin}/new_game`, {});
  return async () => {
    let board = boardFromText(MATCH_RULES, FLEET);
    let response: object | undefined;
    for (const [index, move] of CELLS.entries()) {
      const body = { gameID, response, turn: { turnID: 2 * index + 1, move } };
      const { turn } = await send<{ turn?: { turnID: number; move: string } }>(
        `${origin}/take_turn`,
        body,
      );
      if (!turn) return;
      const { result, ship } = answerShot(MATCH_RULES, board, pointOf(turn.move));
      board = receiveShot(board, pointOf(turn.move));
      response = {
        turnID: turn.turnID,
        hit: result !== "miss",
        sunk: ship,
        lost: isDefeated(board),
      };
      if (isDefeated(board)) return void (await send(`${origin}/take_turn`, { gameID, response }));
    }
  };
}

async function game(origin: string): Promise<() => Promise<void>> {
  const tokens = await makeMany(
    2,
    async () => (await post<{ token: string }>(origin, "/guests")).token,
  );
  const terms = { opponent: "invite", first: "me" };
  const { id, inviteCode } = await post<{ id: string; inviteCode: string }>(
    origin,
    "/games",
    tokens[0],
    terms,
  );
  await post(origin, `/invites/${inviteCode}/accept`, tokens[1]);
  for (const token of tokens) await post(origin, `/games/${id}/fleet`, token, { ships: SHIPS });
  return async () => {
    for (let number = 0; number < SHOTS_IN_A_GAME; number++) {
      const { seat, cell } = aimOf(number);
      await send(`${origin}/api/v1/games/${id}/shots`, { cells: [cell] }, tokens[seat]);
    }
  };
}

export async function http(): Promise<void> {
  const [bare, site] = [new SiteProcess({}, ["bench/targets/bare-http.mjs"]), newSite()];
  await whileRunning([bare, site], () =>
    compare(`requests/s from ${CLIENTS} clients`, {
      "Bare Node server": rateOf(() => echoes(bare.origin)),
      "Turn protocol": rateOf(() => match(site.origin)),
      "Shots by HTTP": rateOf(() => game(site.origin)),
    }),
  );
  agent.destroy();
}

import { describe, expect, test } from "vitest";
import {
  allPoints,
  answerShot,
  boardFromText,
  formatCell,
  hasTried,
  isDefeated,
  pointOf,
  receiveShot,
} from "@/lib/rules";
import { FLEET } from "@/lib/server/testing/client";
import { POSTGRES_URL } from "@/lib/server/testing/databases";
import { sharedSite } from "@/lib/server/testing/test-site";
import { MATCH_RULES } from "./match";

const site = sharedSite();
const ALL_CELLS = allPoints(MATCH_RULES).map(formatCell);

async function post(path, body) {
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const response = await fetch(site.origin + path, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  return response.json();
}

async function newGame(query = "") {
  const game = await (await fetch(`${site.origin}//new_game${query}`)).json();
  const { fleet } = await site.prisma.match.findUnique({ where: { id: game.gameID } });
  const ships = boardFromText(MATCH_RULES, fleet);
  const isShip = (cell) => answerShot(MATCH_RULES, ships, pointOf(cell)).result !== "miss";
  const watch = () => site.services.turnProtocol.view(game.watch.split("/").at(-1));
  return {
    ...game,
    link: game.watch,
    watch,
    ships: ALL_CELLS.filter(isShip),
    water: ALL_CELLS.filter((cell) => !isShip(cell)),
  };
}

/** Answers the server's moves truthfully. */
function honestFleet() {
  let board = boardFromText(MATCH_RULES, FLEET);
  const seen = [];
  return (cell) => {
    const point = pointOf(cell);
    const { result, ship } = hasTried(seen, point)
      ? { result: "miss" }
      : answerShot(MATCH_RULES, board, point);
    seen.push({ point });
    board = receiveShot(board, point);
    return { hit: result !== "miss", sunk: ship ?? null, ...(isDefeated(board) && { lost: true }) };
  };
}

/** Plays until there is a winner, sending every request twice. Gives all the replies. */
async function takeTurns(gameID, moves, answer) {
  const replies = [];
  let request = { gameID, turn: { turnID: 1, move: moves[0] } };
  while (!replies.at(-1)?.winner) {
    const [reply, again] = await Promise.all([
      post("/take_turn", request),
      post("/take_turn", request),
    ]);
    expect(reply.error).toBeUndefined();
    expect(again).toEqual(reply);
    replies.push(reply);
    if (!reply.turn) continue;
    const response = { turnID: reply.turn.turnID, ...answer(reply.turn.move) };
    const turn = { turnID: reply.turn.turnID + 1, move: moves[replies.length % moves.length] };
    request = response.lost ? { gameID, response } : { gameID, response, turn };
  }
  return replies;
}

test("a new game has an unguessable number, which its watch link does not give away", async () => {
  const { gameID, game_id, link, watch } = await newGame("?name=Ada&level=cadet");
  expect(Number.isSafeInteger(gameID) && gameID === game_id).toBe(true);
  expect(link).not.toContain(`${gameID}`);
  expect(await watch()).toMatchObject({ name: "Ada", level: "cadet", serverFleet: null });
  expect((await post("/new_game?level=ace")).error.message).toMatch(
    /"level" must be one of random/,
  );
});

describe("/take_turn", () => {
  test("is won by a client that sinks the fleet, resending every request", async () => {
    const { gameID, ships, watch } = await newGame();
    const replies = await takeTurns(gameID, ships, honestFleet());
    expect(replies[0]).toEqual({
      gameID,
      response: { turnID: 1, hit: true, sunk: null },
      turn: { turnID: 2, move: expect.stringMatching(/^[A-J]\d+$/) },
    });
    expect(
      replies
        .flatMap((reply) => reply.response.sunk ?? [])
        .sort()
        .join(),
    ).toBe("battleship,cruiser,destroyer,frigate,submarine");
    expect(replies[16]).toEqual({
      gameID,
      response: { turnID: 33, hit: true, sunk: expect.any(String), lost: true },
      winner: "client",
    });
    expect((await watch()).serverFleet).toHaveLength(5);
  });

  test("is lost by a client that repeats one cell, with no warning for honest answers", async () => {
    const { gameID, ships } = await newGame("?level=captain");
    const replies = await takeTurns(gameID, [ships[0]], honestFleet());
    expect(replies.filter((reply) => reply.response?.hit)).toHaveLength(1);
    expect(replies.at(-1)).toEqual({ gameID, winner: "server" });
  });

  test.each([
    ["never admits a hit", () => ({ hit: false, sunk: null })],
    ["says that everything hits", () => ({ hit: true, sunk: null })],
    ["sinks one ship again and again", () => ({ hit: true, sunk: "Frigate" })],
  ])("goes on, with a warning, for a client that %s", async (_, lie) => {
    const { gameID, ships, water } = await newGame("?level=admiral");
    const replies = await takeTurns(gameID, [...water, "A1", "A1", "A1", ...ships], lie);
    expect(replies[0].warning).toBeUndefined();
    expect(replies.at(-1)).toMatchObject({
      winner: "client",
      warning: expect.stringMatching(/fit no legal fleet/),
    });
  });

  test("survives a restart, and its errors name the field and what would be right", async () => {
    const { gameID, watch } = await newGame();
    const first = { gameID, turn: { turnID: 1, move: "F3" } };
    const reply = await post("/take_turn", first);
    await site.restart();
    const response = { turnID: 2, hit: false };
    const turn = { turnID: 3, move: "A7" };
    const cases = [
      [{ turn }, '"gameID" is missing, and must be the number that /new_game gave.'],
      [{ gameID: 7, turn }, "There is no game 7. Get one from /new_game."],
      [
        { gameID, turn: { turnID: 1, move: "F4" } },
        `"response" is missing, and must answer the server's move 2 at ${reply.turn.move}.`,
      ],
      [{ gameID, response, turn: { ...turn, turnID: 2 } }, '"turn.turnID" is 2, but must be 3.'],
      [
        { gameID, response: { ...response, turnID: 1 }, turn },
        '"response.turnID" is 1, but must answer',
      ],
      [
        { gameID, response, turn: { ...turn, move: "K1" } },
        '"turn.move" is K1, which is off the board.',
      ],
      [
        { gameID, response, turn: { ...turn, move: "7A" } },
        '"turn.move" must be a row letter and a column number',
      ],
      [
        { gameID, response: { ...response, hit: "false" }, turn },
        '"response.hit" must be true or false, without quotes.',
      ],
      [
        { gameID, response: { ...response, sunk: "carrier" }, turn },
        '"response.sunk" is "carrier", but must be null or one of battleship',
      ],
      [{ gameID, response }, '"turn" is missing'],
    ];
    for (const [body, sentence] of cases)
      expect((await post("/take_turn", body)).error.message).toContain(sentence);
    expect(await post("/take_turn", first)).toEqual(reply);
    expect((await watch()).exchanges).toHaveLength(1);
  });
});

describe("/turn", () => {
  test.each([{}, null, { hit: false, sunk: null }])("may open with %j", async (response) => {
    const { game_id, water } = await newGame();
    expect(
      await post("/turn", { game_id, response, guess: { guess: water[0], turn_id: 1 } }),
    ).toEqual({
      game_id,
      response: { hit: false, lost: false },
      guess: { guess: expect.any(String) },
    });
  });

  test("answers a client that has lost until its own fleet is sunk, and records who lost first", async () => {
    const { game_id, ships, water, watch } = await newGame();
    const answer = honestFleet();
    let reply = null;
    for (const guess of [...water, ...water, ...ships]) {
      expect(reply?.response.lost ?? false).toBe(false);
      const { hit, sunk } = reply ? answer(reply.guess.guess) : {};
      reply = await post("/turn", {
        game_id,
        response: { hit, sunk: sunk?.toUpperCase() ?? "" },
        guess: { guess },
      });
    }
    expect(reply).toEqual({
      game_id,
      response: { hit: true, sunk: expect.stringMatching(/^[a-z]+$/), lost: true },
      guess: { guess: expect.any(String) },
    });
    expect((await watch()).loser).toBe("client");
    const after = await post("/turn", {
      game_id,
      response: { hit: false },
      guess: { guess: "A1" },
    });
    expect(after.error.code).toBe("game_over");
  });
});

test.each([null, false, "", "None", "nil", [], {}, 0])(
  "%j says that nothing sank, in both dialects",
  async (sunk) => {
    const { gameID } = await newGame();
    await post("/take_turn", { gameID, response: sunk, turn: { turnID: 1, move: "A1" } });
    const response = { turnID: 2, hit: false, sunk, lost: sunk };
    expect(
      await post("/take_turn", { gameID, response, turn: { turnID: 3, move: "A2" } }),
    ).toHaveProperty("turn.turnID", 4);
    expect(
      await post("/turn", { game_id: gameID, response, guess: { guess: "A3" } }),
    ).toHaveProperty("guess.guess");
  },
);

test("a response nested 7,000 deep is refused", async () => {
  const { gameID } = await newGame();
  for (const path of ["/turn", "/take_turn"]) {
    const body = `{"gameID":${gameID},"game_id":${gameID},"response":${"[".repeat(7_000)}${"]".repeat(7_000)}}`;
    expect((await fetch(site.origin + path, { method: "POST", body })).status).toBe(400);
  }
});

test.runIf(POSTGRES_URL)(
  "a watcher hears of a turn whose announcement by another process was lost",
  async () => {
    const { gameID, watch } = await (await fetch(`${site.origin}/new_game`)).json();
    const watchId = watch.split("/").at(-1);
    const socket = await site.client().connect();
    await socket.emitWithAck("watch_match", { watchId });
    const data = {
      answered: null,
      clientLost: true,
      clientShot: null,
      serverMove: null,
      warning: null,
    };
    await site.prisma.exchange.create({ data: { matchId: gameID, number: 1, data } });
    await site.pass(0);
    await expect.poll(() => socket.heard("match").at(0)).toEqual({ watchId });
  },
);

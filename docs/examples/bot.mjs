// A Battleship bot that accepts every challenge: node bot.mjs SITE [NAME]
// It plays as a guest, or as your bot account if TOKEN is set.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";

const [site = "http://localhost:3000", name = "Example bot"] = process.argv.slice(2);
let token = process.env.TOKEN;

/** Fires at random. Try reading `players[seat].shots` to follow up your hits. */
function chooseCells({ rules, players, seat, turn }) {
  const tried = new Set(players[seat].shots.map((shot) => shot.cell));
  const untried = [..."ABCDEFGHIJKLMNOP".slice(0, rules.rows)]
    .flatMap((row) => Array.from({ length: rules.columns }, (_, column) => row + (column + 1)))
    .filter((cell) => !tried.has(cell));
  const draw = () => untried.splice(Math.floor(Math.random() * untried.length), 1)[0];
  return Array.from({ length: turn.shots }, draw);
}

async function send(method, path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const url = new URL(`/api/v1${path}`, site);
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (response.status === 401) {
    console.error("The site does not accept this token. Make a new one, or unset TOKEN.");
    process.exit(1);
  }
  if (!response.ok) throw new Error((await response.json()).error.message);
  return response;
}

const call = async (method, path, body) => (await send(method, path, body)).json();

async function* follow(path) {
  const { body } = await send("GET", path);
  for await (const line of createInterface(Readable.fromWeb(body))) {
    if (line) yield JSON.parse(line);
  }
}

/** Each line of the stream means that something happened, so look at the game and act. */
async function play(gameId) {
  const game = `/games/${gameId}`;
  for await (const _ of follow(`${game}/stream`)) {
    const view = await call("GET", game);
    if (view.outcome)
      return console.log(gameId, view.outcome.winner === view.seat ? "won" : "over");
    if (!view.players[view.seat].ready) await call("POST", `${game}/fleet`, { random: true });
    if (view.turn?.seat === view.seat) {
      await call("POST", `${game}/shots`, { cells: chooseCells(view) });
    }
  }
}

const report = (error) => console.error(error.message);

async function listen() {
  for await (const notice of follow("/me/stream")) {
    if (notice.type === "challenge") {
      call("POST", `/invites/${notice.inviteCode}/accept`).catch(report);
    }
    if (notice.type === "game_start") play(notice.gameId).catch(report);
  }
}

token ??= (await call("POST", "/guests", { name, bot: true })).token;
const { user } = await call("GET", "/me");
console.log(`Challenge me, ${user.name}, at ${new URL("/bots", site)}`);
for (;;) {
  await listen().catch(report);
  // The stream repeats what is pending, so after a dropped connection nothing is lost.
  await setTimeout(2000);
}

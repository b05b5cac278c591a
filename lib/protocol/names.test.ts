import { expect, test } from "vitest";
import { accountName, guestName, publicName } from "./names";
import { rulesInput } from "./rules-input";

const whyNot = (schema, name) => schema.safeParse(name).error?.issues[0].params.why;
const list = (text) => text.split(/,\s+/);

test("abusive names are refused, however they are dressed", () => {
  const names =
    list(`fuck, FUCK YOU, fuckface99, xXfuckXx, f u c k, f.u.c.k, fück, phuck, sh1t, Shithead, BigDick,
    suck my dick, dickhead, Dick Head, cunt, b1tch, bitch69, asshole, a$$hole, dumbass, n1gger, faggot, Hitler88, penis,
    whore, Cock, slut, p o r n, mother_fucker, puta, Hurensohn, connard, Сука, 傻逼, wanker, retard, twat, rapist,
    cocksucker, pieceofshit, naziboy, ni gger, fuk u, Hit1er, Scheiße`);
  expect(names.filter((name) => whyNot(guestName, name) !== "abusive_name")).toEqual([]);
});

test("ordinary names and words pass", () => {
  const names =
    list(`Moby Dick, MobyDick, moby_dick, Philip K Dick, Dick Van Dyke, Dickens, Dickinson, Fukuda, Fukushima,
    Hancock, Hitchcock, Cockburn, Babcock, Peacock, cockpit, Cummings, Cumberbatch, Assange, Cassandra, Bass, Titus, Sexton,
    Essex, Scunthorpe, Penistone, Yamashita, Matsushita, Shittu, Dikshit, Lipshitz, Kuntz, Fuchs, Wang, Wankel, Semenov,
    Nigam, Negrón, Nigel, Fagan, Analia, Slutsky, Hooker, Raper, Draper, Pissarro, Therapist, Badminton, Modesty,
    My Moby Dick, Dick A Smith, Whitler, Semen Petrov, Stafford,
    Captain Nemo, Ghost, Class 5B, Ms Hitchens, Assassin, Spicer, Tito, Cox, Butts, Gaylord, Anuska, Иван, 李雷, محمد`);
  expect(names.filter((name) => whyNot(guestName, name))).toEqual([]);
});

test("nothing may pass for the site's staff, and no player for the computer", () => {
  const staff = list(
    "Admin, †Admin†, admiν, αdμin, ADMIN, adm1n, Аdmin, admin2, Site Admin, TheAdmin, admin_bob, [Admin]Bob, 4dmin, Site Staff, Админ, 管理员, Moderator, mod, Support",
  );
  for (const schema of [guestName, publicName(1, 40)]) {
    expect(staff.filter((name) => whyNot(schema, name) !== "reserved_name")).toEqual([]);
  }
  expect(
    [accountName, guestName, publicName(1, 40)].map((schema) => whyNot(schema, "Admiral")),
  ).toEqual(["reserved_name", "reserved_name", undefined]);
});

test("a staff title is refused in a player's name, and not in a tournament's", () => {
  const titled = list("Mod Bob, ModBob, bob_mod, [MOD] Bob, Support Sue, Official Bob");
  expect(titled.filter((name) => whyNot(guestName, name) !== "reserved_name")).toEqual([]);
  expect(whyNot(accountName, "mod-bob")).toBe("reserved_name");
  expect(whyNot(publicName(1, 40), "Official Cup")).toBeUndefined();
});

test("a ship may have any name that is not abusive", () => {
  const whyNoShip = (name) => whyNot(rulesInput, { fleet: [{ name, length: 2 }] });
  expect(list("Support, Staff ship, Host, fuck").map(whyNoShip)).toEqual([
    undefined,
    undefined,
    undefined,
    "abusive_name",
  ]);
});

import { expect, test } from "./support/fixtures";

const PROJECTORS = [
  [1024, 768],
  [1280, 720],
  [1366, 768],
  [1920, 1080],
];

/** Runs in the page. Those that are wholly in sight, down each column and then on to the next. */
function textsInSight(elements) {
  const boxOf = (element) => element.getBoundingClientRect();
  const isInSight = (element) =>
    boxOf(element).bottom <= innerHeight &&
    boxOf(element).right <= Math.min(boxOf(element.closest(".card")).right, innerWidth);
  return elements
    .filter(isInSight)
    .sort((a, b) => boxOf(a).left - boxOf(b).left || boxOf(a).top - boxOf(b).top)
    .map((element) => element.querySelector("bdi").textContent);
}

test("the big screen shows a class of 30 whole and in order, and nothing of its viewer's own", async ({
  newPlayer,
  ownServer,
  request,
}) => {
  const { origin: baseURL } = await ownServer();
  const organiser = await newPlayer({ baseURL });
  const rival = await newPlayer({ baseURL });
  const { page } = organiser;
  await organiser.becomeGuest();
  const terms = { name: "Class 5B cup", format: "arena", minutes: 30 };
  const { id } = await organiser.api("POST", "/tournaments", terms);
  const post = async (path, data, headers) =>
    (await request.post(`${baseURL}/api/v1${path}`, { data, headers })).json();
  for (let number = 1; number <= 30; number++) {
    const { token } = await post("/guests", { name: `Maximiliana Smith ${number}` });
    await post(`/tournaments/${id}/join`, {}, { Authorization: `Bearer ${token}` });
  }

  await page.goto(`/tournaments/${id}`);
  const { inviteCode } = await organiser.api("POST", "/games", { opponent: "invite" });
  await rival.join(`/join/${inviteCode}`);
  await expect(page.getByRole("complementary", { name: "Notice" })).toBeVisible();
  await organiser.press(organiser.link("Big screen"));
  await expect(page).toHaveURL(/screen$/);
  await expect(page.getByRole("banner")).toHaveCount(0);
  await expect(page.getByRole("complementary", { name: "Notice" })).toHaveCount(0);
  await expect(page).toHaveTitle(/^Big screen/);

  const { standings } = await organiser.api("POST", `/tournaments/${id}/start`, {});
  expect(standings).toHaveLength(30);
  for (const [width, height] of PROJECTORS) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => page.locator("tbody tr").evaluateAll(textsInSight), `at ${width} px`)
      .toEqual(standings.map(({ name }) => name));
  }
});

import { Visitor } from "./visitor";

export const PASSWORD = "correct horse";

/** Ada is the admin, and owns the bot. */
export type Name = "ada" | "ben" | "guest" | "bot" | "octo" | "stranger";
export type People = Readonly<Record<Name, Visitor>>;

/** A path, and the owner of the data who asks for it. */
export type Question = readonly [who: Name, path: string];

export async function signUp(
  origin: string,
  name: string,
): Promise<[Visitor, recoveryCode: string]> {
  const browser = new Visitor(origin);
  const account = { name, password: PASSWORD };
  const { recoveryCode } = await browser.post<{ recoveryCode: string }>("/accounts", account);
  await browser.submit("callback/password", account);
  return [browser, recoveryCode];
}

export async function signInWithGitHub(origin: string): Promise<Visitor> {
  const browser = new Visitor(origin);
  let response = await browser.submit("signin/github");
  while (response.headers.has("location"))
    response = await browser.fetch(`${response.headers.get("location")}`);
  return browser;
}

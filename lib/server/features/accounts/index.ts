import type { Needs } from "@/lib/server/games";
import { HOUSEKEEPING_MS } from "@/lib/server/platform";
import { Accounts } from "./accounts";
import { guestGames } from "./guest-games";
import type { SignInServices } from "./next-auth-options";
import { offeredProviders } from "./outside-providers";
import { Passwords } from "./passwords";
import { PersonalData } from "./personal-data";
import { entryRoutes, ownRoutes } from "./routes";

export function startAccounts(
  needs: Needs<
    | "prisma"
    | "clock"
    | "credentials"
    | "limits"
    | "settings"
    | "log"
    | "jobs"
    | "games"
    | "userGames"
    | "userHooks"
  >,
  helpers: Pick<SignInServices, "adoptLanguage" | "admitWith">,
) {
  const { prisma, clock, credentials, limits, settings, log, games, userGames, userHooks } = needs;
  const accounts = new Accounts(prisma, clock, credentials, userGames, userHooks);
  const passwords = new Passwords(prisma, credentials);
  const personalData = new PersonalData(prisma, credentials, games, userGames, userHooks);
  needs.jobs.repeat(HOUSEKEEPING_MS, () => personalData.resumeErasures());
  const signIn: SignInServices = {
    accounts,
    passwords,
    credentials,
    limits,
    settings,
    log,
    ...helpers,
  };

  return {
    routes: entryRoutes(signIn).route("/", ownRoutes(signIn, personalData, prisma)),
    signIn,
    providers: offeredProviders(settings),
    suggestGuestName: accounts.suggestGuestName.bind(accounts),
    hasPassword: passwords.has.bind(passwords),
    guestGames: guestGames.bind(null, prisma, userHooks),
    rename: accounts.rename.bind(accounts),
    release: accounts.release.bind(accounts),
    export: personalData.export.bind(personalData),
    erase: personalData.erase.bind(personalData),
    resumeErasures: personalData.resumeErasures.bind(personalData),
    expel: personalData.expel.bind(personalData),
  };
}

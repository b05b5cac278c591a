import { stringifySetCookie } from "cookie";
import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { EMBLEM_COLOURS, EMBLEMS, flagOf } from "@/lib/protocol/emblems";
import { accountName, guestName } from "@/lib/protocol/names";
import { isSheltered } from "@/lib/protocol/players";
import { line } from "@/lib/protocol/text";
import { hasLeaders } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { ACCOUNT_CHANGES, refuseBanned, requireKind } from "@/lib/server/transport/callers";
import { visitedOrigin } from "@/lib/server/transport/http/origin";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import { playerOfCard } from "./cards";
import type { SignInServices } from "./next-auth-options";
import { issueRecoveryCode } from "./passwords";
import type { PersonalData } from "./personal-data";
import { PASSWORD_LENGTH } from "./protocol";
import { NEW_PLAYERS } from "./rates";

const password = z
  .string()
  .refine(({ length }) => length >= PASSWORD_LENGTH.min, {
    params: { why: "password_too_short", min: PASSWORD_LENGTH.min },
  })
  .refine(({ length }) => length <= PASSWORD_LENGTH.max, {
    params: { why: "password_too_long", max: PASSWORD_LENGTH.max },
  })
  .meta({ minLength: PASSWORD_LENGTH.min, maxLength: PASSWORD_LENGTH.max });

const newGuest = z.object({ name: guestName.optional(), bot: z.boolean().optional() });
const newAccount = z.object({
  name: accountName,
  password,
  invitation: line(1, 200).optional().describe("Its code. A site for members needs one."),
});
const recovery = z.object({ name: z.string(), code: z.string(), newPassword: password });
const confirmation = z.object({ password: z.string().optional() });
const recoveryCode = z.object({ recoveryCode: z.string() });

/** The ways to become a player, or to get back in. */
export function entryRoutes(services: SignInServices) {
  const { accounts, passwords, credentials, limits, admitWith } = services;
  return newRouter()
    .openapi(
      openRoute("post", "/guests", {
        summary: "Become a guest, or a guest bot",
        input: newGuest,
        output: answers.user.extend(answers.token.shape),
      }),
      async (c) => {
        await limits.spend(NEW_PLAYERS, c.var.address);
        const { name, bot } = c.req.valid("json");
        const user = await accounts.createGuest(name, bot ? "guest_bot" : "guest");
        return c.json({ token: await credentials.issueToken(user.id), user }, 200);
      },
    )
    .openapi(
      openRoute("post", "/accounts", {
        summary: "Sign up. A guest becomes the account, and its tokens end.",
        input: newAccount,
        output: answers.user.extend(recoveryCode.shape),
      }),
      async (c) => {
        await limits.spend(NEW_PLAYERS, c.var.address);
        const input = c.req.valid("json");
        return c.json(
          await accounts.signUp(
            input.name,
            input.password,
            c.var.caller?.user ?? null,
            admitWith(input.invitation),
          ),
          200,
        );
      },
    )
    .openapi(
      openRoute("post", "/sign-ins", {
        summary: "Sign in with the code on a card",
        input: z.object({ code: line(1, 200) }),
        output: answers.user.extend(answers.token.shape),
      }),
      async (c) => {
        const holder = await playerOfCard(services, c.req.valid("json").code, c.var.address);
        refuseBanned(holder);
        return c.json(
          { token: await credentials.issueToken(holder.user.id), user: holder.user },
          200,
        );
      },
    )
    .openapi(
      openRoute("post", "/recoveries", {
        summary: "Set a new password with a recovery code",
        input: recovery,
        output: recoveryCode,
      }),
      async (c) => {
        await limits.spend(NEW_PLAYERS, c.var.address);
        const { name, code, newPassword } = c.req.valid("json");
        const { userId, nextCode } = await passwords.recover(name, code, newPassword);
        // So that wrong guesses from the same address cannot keep this browser from signing in.
        const cookie = passwords.knownBrowserCookie(userId, visitedOrigin(c.req.raw.headers));
        c.header("Set-Cookie", stringifySetCookie(cookie));
        return c.json({ recoveryCode: nextCode }, 200);
      },
    );
}

/** What players do with their own account. */
export function ownRoutes(
  { accounts, passwords, credentials }: SignInServices,
  personalData: PersonalData,
  prisma: Prisma,
) {
  const limit = ACCOUNT_CHANGES;
  return newRouter()
    .openapi(
      signedInRoute("get", "/me", { summary: "See who you are", output: answers.user }),
      (c) => c.json({ user: c.var.caller.user }, 200),
    )
    .openapi(
      signedInRoute("post", "/me/name", {
        summary: "Change a guest's display name",
        limit,
        input: z.object({ name: guestName }),
        output: answers.user,
      }),
      async (c) => {
        requireKind(c.var.caller, "guest", "guest_bot");
        const { user } = c.var.caller;
        const renamed = await c.var.once(() => accounts.rename(user, c.req.valid("json").name));
        return c.json({ user: renamed ?? user }, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/emblem", {
        summary: "Choose your emblem and its colour",
        limit,
        input: z.object({ emblem: z.enum(EMBLEMS), colour: z.enum(EMBLEM_COLOURS) }),
        output: z.object({ flag: z.int() }),
      }),
      async (c) => {
        const flag = flagOf(c.req.valid("json"));
        await c.var.once(() => accounts.chooseFlag(c.var.caller.user, flag));
        return c.json({ flag }, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/links", {
        summary: "Make a guest's private link to another browser: /continue#SECRET, good for a day",
        limit,
        output: z.object({ secret: z.string() }),
      }),
      async (c) => {
        requireKind(c.var.caller, "guest");
        return c.json({ secret: await credentials.issueLink(c.var.caller.user.id) }, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/password", {
        summary: "Change your password",
        limit,
        input: confirmation.extend({ newPassword: password }),
        output: answers.nothing,
      }),
      async (c) => {
        const input = c.req.valid("json");
        requireKind(c.var.caller, "account");
        await passwords.confirm(c.var.caller, input.password);
        await passwords.change(c.var.caller, input.newPassword);
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/recovery-code", {
        summary: "Replace your recovery code",
        limit,
        input: confirmation,
        output: recoveryCode,
      }),
      async (c) => {
        requireKind(c.var.caller, "account");
        await passwords.confirm(c.var.caller, c.req.valid("json").password);
        return c.json({ recoveryCode: await issueRecoveryCode(prisma, c.var.caller.user.id) }, 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/sign-ins", {
        summary: "Sign out everywhere",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        requireKind(c.var.caller, "account");
        await credentials.revokeAllWith(c.var.caller.user.id, null);
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("get", "/me/export", {
        summary: "Download all that is held about you",
        admitsBanned: true,
        limit,
        output: answers.playerExport,
      }),
      async (c) => c.json(await personalData.export(c.var.caller.user.id), 200),
    )
    .openapi(
      signedInRoute("delete", "/me", {
        summary: "Delete your account",
        admitsBanned: true,
        limit,
        input: confirmation,
        output: answers.nothing,
      }),
      async (c) => {
        const { user } = c.var.caller;
        // While a child has leaders, it is for them to do.
        if (!isSheltered(user) || (await hasLeaders(prisma, user)))
          requireKind(c.var.caller, "account", "guest", "guest_bot");
        await passwords.confirm(c.var.caller, c.req.valid("json").password);
        await personalData.erase(c.var.caller.user);
        return c.json({}, 200);
      },
    );
}

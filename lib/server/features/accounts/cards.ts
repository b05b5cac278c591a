import type { Needs } from "@/lib/server/games";
import type { Rate } from "@/lib/server/platform/limits";
import { refused } from "@/lib/server/platform/refused";
import type { Caller } from "@/lib/server/transport/credentials";

/** A card signs in as often as it is typed, and each time stores a row. */
const CARD_SIGN_INS: Rate = { of: "card_sign_ins", most: 60, seconds: 600 };

/** Whose card this is. */
export async function playerOfCard(
  { credentials, limits }: Needs<"credentials" | "limits">,
  code: string,
  address: string,
): Promise<Caller> {
  const holder = await limits.guess(address, () => credentials.byCard(code));
  if (!holder) throw refused("bad_credentials", { why: "card" }, { field: "code" });
  await limits.spend(CARD_SIGN_INS, holder.user.id);
  return holder;
}

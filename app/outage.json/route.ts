import type { OutageWording } from "@/lib/protocol/site";
import { chooseLanguage } from "@/lib/words/choose-language";
import { localeFor } from "@/lib/words/locales";

export const dynamic = "force-dynamic";

/** The words for the page that stands in while the database is away, so it asks nothing of that. */
export async function GET({ headers }: Request): Promise<Response> {
  const { code, direction, sections } = await localeFor(chooseLanguage(headers));
  const wording = { code, direction, outage: sections.outage } as OutageWording;
  return Response.json(wording, { headers: { "Cache-Control": "no-store" } });
}

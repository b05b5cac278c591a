import { AppIcon } from "@/components/site/preview/app-icon";
import { pngResponse } from "@/lib/server/main/current-request";
import { english } from "@/lib/words/english";

const SIDES = [180, 192, 512];

interface Context {
  params: Promise<{ side: string }>;
}

export async function GET(_: Request, { params }: Context): Promise<Response> {
  const side = Number((await params).side);
  if (!SIDES.includes(side)) return new Response(english("notFound.icon"), { status: 404 });
  return pngResponse(<AppIcon side={side} />);
}

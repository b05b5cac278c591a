import type { Needs } from "@/lib/server/games";
import { Profiles } from "./profiles";

export function startProfiles({ prisma }: Needs<"prisma">): Profiles {
  return new Profiles(prisma);
}

import { illustration } from "@/components/board/illustration";
import { pngResponse } from "@/components/preview/png-response";
import { Poster } from "@/components/preview/poster";
import { services } from "@/lib/server/site/handover";

export function GET(): Promise<Response> {
  const chart = illustration();
  const firedAt = { ...chart, ships: chart.ships.slice(-1) };
  return pngResponse(<Poster charts={[{ ...chart, marks: [] }, firedAt]} />, services().toPng);
}

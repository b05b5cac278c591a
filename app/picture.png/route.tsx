import { illustration } from "@/components/board/illustration";
import { Poster } from "@/components/preview/poster";
import { pngResponse } from "@/lib/server/site/current-request";

export function GET(): Promise<Response> {
  const chart = illustration();
  const firedAt = { ...chart, ships: chart.ships.slice(-1) };
  return pngResponse(<Poster charts={[{ ...chart, marks: [] }, firedAt]} />);
}

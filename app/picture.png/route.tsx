import { illustration } from "@/components/chart/illustration";
import { Poster } from "@/components/preview/poster";
import { pngResponse } from "@/lib/server/main/current-request";

export function GET(): Promise<Response> {
  const chart = illustration();
  const firedAt = { ...chart, ships: chart.ships.slice(-1) };
  return pngResponse(<Poster charts={[{ ...chart, marks: [] }, firedAt]} />);
}

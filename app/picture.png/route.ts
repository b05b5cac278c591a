import { illustration } from "@/components/board/illustration";
import { pictureResponse } from "@/components/preview/picture";
import { services } from "@/lib/server/site/handover";

export function GET(): Promise<Response> {
  const chart = illustration();
  const firedAt = { ...chart, ships: chart.ships.slice(-1) };
  return pictureResponse([{ ...chart, marks: [] }, firedAt], services().toPng);
}

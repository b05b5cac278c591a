import { illustration } from "@/components/board/illustration";
import { pictureResponse } from "@/components/preview/picture";

export const dynamic = "force-static";

export function GET(): Promise<Response> {
  const chart = illustration();
  return pictureResponse([
    { ...chart, marks: [] },
    { ...chart, ships: chart.ships.slice(-1) },
  ]);
}

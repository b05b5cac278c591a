import { illustration } from "@/components/board/display/illustration";
import { Poster } from "@/components/site/preview/poster";
import { pngResponse } from "@/lib/server/main/current-request";

export function GET(): Promise<Response> {
  const display = illustration();
  const firedAt = { ...display, ships: display.ships.slice(-1) };
  return pngResponse(<Poster displays={[{ ...display, marks: [] }, firedAt]} />);
}

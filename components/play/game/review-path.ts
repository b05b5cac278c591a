import type { View } from "@/lib/protocol/view";

export function reviewPath({ id }: View): string {
  return `/game/${id}/review`;
}

import type { Identity } from "@/lib/protocol/players";

export interface OwnBot extends Identity {
  readonly tokens: readonly {
    readonly id: string;
    readonly label: string;
    readonly createdAt: number;
  }[];
}

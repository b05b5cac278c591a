import type { ReactNode } from "react";
import { savePreference } from "@/lib/client/preferences";
import { signInOutside } from "@/lib/client/sign-in";
import type { OutsideProvider } from "@/lib/protocol/site";
import { Button } from "../ui/button";

interface Props {
  readonly providers: readonly OutsideProvider[];
  readonly next: string;
  readonly bringGames: boolean;
}

export function OutsideButtons({ providers, next, bringGames }: Props): ReactNode {
  function leaveFor({ id }: OutsideProvider): void {
    savePreference("bringGames", bringGames ? "yes" : "no");
    void signInOutside(id, next);
  }
  return providers.map((provider) => (
    <Button key={provider.id} onClick={() => leaveFor(provider)}>
      Continue with {provider.name}
    </Button>
  ));
}

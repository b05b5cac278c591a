import type { ReactNode } from "react";
import { signInOutside } from "@/lib/client/sign-in";
import type { OutsideProvider } from "@/lib/protocol/site";
import { Button } from "../ui/button";

interface Props {
  readonly providers: readonly OutsideProvider[];
  readonly next: string;
}

export function OutsideButtons({ providers, next }: Props): ReactNode {
  return providers.map((provider) => (
    <Button key={provider.id} onClick={() => signInOutside(provider.id, next)}>
      Continue with {provider.name}
    </Button>
  ));
}

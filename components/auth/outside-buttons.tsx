import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { signInOutside } from "@/lib/client/sign-in";
import type { OutsideProvider } from "@/lib/server/features/accounts/protocol";
import { Button } from "../ui/button";

interface Props {
  readonly providers: readonly OutsideProvider[];
  readonly next: string;
}

export function OutsideButtons({ providers, next }: Props): ReactNode {
  const t = useWords();
  return providers.map((provider) => (
    <Button key={provider.id} onClick={() => signInOutside(provider.id, next)}>
      {t("auth.continueWith", { provider: provider.name })}
    </Button>
  ));
}

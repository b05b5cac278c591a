import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { signInOutside } from "@/lib/client/sign-in";
import type { OutsideProvider } from "@/lib/server/features/accounts/protocol";

interface Props {
  readonly providers: readonly OutsideProvider[];
  readonly next: string;
}

export function OutsideButtons({ providers, next }: Props): ReactNode {
  const t = useTranslator();
  return providers.map((provider) => (
    <Button key={provider.id} onClick={() => signInOutside(provider.id, next)}>
      {t("auth.continueWith", { provider: provider.name })}
    </Button>
  ));
}

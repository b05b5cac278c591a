import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { Reticle } from "@/components/board/marks";
import { Sea } from "@/components/board/sea";
import { illustration } from "@/components/chart/illustration";
import { ButtonLink } from "@/components/ui/button-link";
import { pointOf } from "@/lib/rules";

const AIM = pointOf("B5");

export function HeroChart(): ReactNode {
  const t = useWords();
  return (
    <section className="card flex flex-col gap-3 p-4">
      <div className="mx-auto w-full max-w-80">
        <Sea chart={illustration()} sighted={AIM}>
          <Reticle point={AIM} />
        </Sea>
      </div>
      <ButtonLink href="/how-to-play">{t("guide.title")}</ButtonLink>
    </section>
  );
}

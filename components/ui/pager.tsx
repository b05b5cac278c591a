import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Page } from "@/lib/protocol/site";
import { ButtonLink } from "./button-link";

interface Props {
  readonly page: Page<unknown>;
  /** The rest of the query string, which paging keeps. */
  readonly query?: Readonly<Record<string, string>>;
}

export function Pager({ page, query }: Props): ReactNode {
  const t = useTranslator();
  if (page.number === 1 && !page.hasMore) return null;
  const linkTo = (number: number, label: string): ReactNode => (
    <ButtonLink size="small" href={{ query: { ...query, page: number } }}>
      {label}
    </ButtonLink>
  );
  return (
    <nav aria-label={t("pager.label")} className="grid grid-cols-3 items-center py-3">
      <span>{page.number > 1 && linkTo(page.number - 1, t("pager.newer"))}</span>
      <span className="text-center text-sm text-soft">
        {t("pager.page", { number: page.number })}
      </span>
      <span className="text-end">{page.hasMore && linkTo(page.number + 1, t("pager.older"))}</span>
    </nav>
  );
}

"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useContext } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { TopNotice } from "@/components/ui/top-notice";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { noticePath } from "@/lib/protocol/notice";
import { wordNotice } from "@/lib/words/notices";
import { NoticeText } from "./notice-text";
import { NoticesContext } from "./notices-context";

/** The notice that has just arrived, or that wants an answer. */
export function NewsNotice(): ReactNode {
  const t = useTranslator();
  const { news, hide } = useContext(NoticesContext);
  const path = usePathname();
  useTabAlert(news ? wordNotice(t, news) : null);
  if (!news) return null;

  return (
    <TopNotice
      dismissLabel={t("notice.dismiss.other")}
      onDismiss={() => hide(news)}
      label={t("notice.label")}
      urgent
    >
      <p role="alert" className="min-w-0 flex-[1_1_8rem] leading-tight wrap-anywhere">
        <NoticeText notice={news} />
      </p>
      {path !== noticePath(news) && (
        <ButtonLink href={noticePath(news)} tone="primary" size="small" className="min-h-8!">
          {t("notice.view")}
        </ButtonLink>
      )}
    </TopNotice>
  );
}

"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { ButtonLink } from "@/components/ui/button-link";
import { TopNotice } from "@/components/ui/top-notice";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { noticePath } from "@/lib/protocol/notice";
import type { Identity } from "@/lib/protocol/players";
import { wordNotice } from "@/lib/words/notices";
import { NoticeText } from "./notice-text";
import { NoticesContext } from "./notices-context";
import { useLiveNotices } from "./use-notices";

/** Wraps every page. */
export function NoticesProvider({
  me,
  children,
}: {
  me: Identity | null;
  children: ReactNode;
}): ReactNode {
  const t = useWords();
  const notices = useLiveNotices(me);
  const { news, hide } = notices;
  const path = usePathname();
  useTabAlert(news ? wordNotice(t, news) : null);

  return (
    <NoticesContext value={notices}>
      {children}
      {news && (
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
      )}
    </NoticesContext>
  );
}

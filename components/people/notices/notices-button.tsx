"use client";

import { Bell, X } from "lucide-react";
import { type ReactNode, useContext } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Link } from "@/components/ui/link";
import { ProblemText } from "@/components/ui/problem-text";
import { TimeLeft } from "@/components/ui/time-left";
import { useAction } from "@/lib/client/use-action";
import { noticePath } from "@/lib/protocol/notice";
import { decimal } from "@/lib/words/formats";
import { dismissLabelOf, NoticeText } from "./notice-text";
import { NoticesContext } from "./notices-context";
import { PushOffer } from "./push-offer";

export function NoticesButton(): ReactNode {
  const t = useTranslator();
  const { waiting, dismiss } = useContext(NoticesContext);
  const { problem, run } = useAction();
  const count = waiting.length;
  const label = (
    <>
      <Bell size={19} />
      <span className="sr-only">{t("notice.button", { count })}</span>
      {count > 0 && (
        <span
          aria-hidden="true"
          className="absolute top-0.5 inset-e-0 min-w-4.5 rounded-full bg-aim px-1 text-xs/4.5 text-on-strong"
        >
          {decimal(t, count)}
        </span>
      )}
    </>
  );

  return (
    <DialogButton
      tone="quiet"
      size="icon"
      className="relative -me-1 sm:-me-3"
      label={label}
      title={t("notice.title")}
    >
      {(close) => (
        <>
          {count === 0 && <p className="text-soft">{t("notice.none")}</p>}
          <ul className="divide-y divide-line empty:hidden">
            {waiting.map((notice) => (
              <li key={notice.gameId} className="flex items-center gap-2">
                <Link
                  href={noticePath(notice)}
                  onClick={close}
                  className="min-w-0 flex-1 py-2.5 wrap-anywhere hover:text-aim"
                >
                  <NoticeText notice={notice} />{" "}
                  {notice.deadline !== null && (
                    <span className="block text-sm text-soft">
                      <TimeLeft deadline={notice.deadline} />
                    </span>
                  )}
                </Link>
                {notice.phase !== "placing" && notice.phase !== "battle" && (
                  <Button
                    tone="quiet"
                    size="icon"
                    aria-label={dismissLabelOf(t, notice)}
                    onClick={() => run(() => dismiss(notice))}
                  >
                    <X size={16} />
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <ProblemText problem={problem} />
          <PushOffer canStop />
        </>
      )}
    </DialogButton>
  );
}

"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { DialogButton } from "@/components/ui/dialog-button";
import { Emblem } from "@/components/ui/emblem";
import QrCode from "@/components/ui/qr-code";
import { numbersIn } from "@/components/ui/select";
import type { ShareAddress } from "@/lib/protocol/site";
import { groupPath } from "@/lib/server/features/groups/protocol";
import type { Card, GroupView } from "@/lib/server/features/groups/schemas";
import { sentences } from "@/lib/words/formats";

const CARDS_A_PAGE = 10;

interface Props {
  readonly group: GroupView;
  readonly cards: readonly Card[];
  readonly address: ShareAddress;
}

/** Cards to print and cut out. Five rows of 48 mm fit both A4 and Letter. */
export function CardSheet({ group, cards, address }: Props): ReactNode {
  const t = useTranslator();
  const [isPrinted, setPrinted] = useState(false);
  const back = <ButtonLink href={groupPath(group)}>{t("cards.back")}</ButtonLink>;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const page = `${address.origin}/card`;
  const sheets = numbersIn({ min: 1, max: Math.ceil(cards.length / CARDS_A_PAGE) });

  return (
    <div className="mx-auto flex max-w-3xl flex-col gap-3 px-4 py-6 sm:px-6 print:block print:max-w-none print:p-0">
      <div className="flex flex-col gap-3 print:hidden">
        <h1 ref={heading} tabIndex={-1} className="text-3xl font-bold tracking-tight outline-none">
          {t("cards.title")}
        </h1>
        <p className="text-soft">
          {sentences(
            t("cards.printNow"),
            address.reach !== "internet" && t(`share.reach.${address.reach}`),
          )}
        </p>
        <div className="flex flex-wrap gap-2">
          <Button
            tone="primary"
            onClick={() => {
              setPrinted(true);
              window.print();
            }}
          >
            <Printer size={18} /> {t("cards.print")}
          </Button>
          {isPrinted ? (
            back
          ) : (
            <DialogButton label={t("cards.back")} title={t("cards.title")}>
              <p className="text-soft">{t("cards.notPrinted")}</p>
              {back}
            </DialogButton>
          )}
        </div>
      </div>
      {sheets.map((sheet) => (
        <ul
          key={sheet}
          className="grid grid-cols-1 gap-3 sm:grid-cols-2 print:grid-cols-2 print:gap-0 print:not-last:break-after-page"
        >
          {cards.slice((sheet - 1) * CARDS_A_PAGE, sheet * CARDS_A_PAGE).map((card) => (
            <li
              key={card.handle}
              className="flex break-inside-avoid items-center gap-2 rounded-xl border border-dashed border-soft bg-card p-3 print:h-[48mm] print:rounded-none print:bg-transparent"
            >
              <div className="flex min-w-0 flex-1 flex-col items-start gap-1">
                <Emblem
                  player={{ ...card, kind: "sheltered" }}
                  className="size-8 [print-color-adjust:exact]"
                />
                <b className="text-xl/tight wrap-anywhere">
                  <bdi>{card.name}</bdi>
                </b>
                <bdi className="text-sm/tight text-soft wrap-anywhere">{group.name}</bdi>
                <code className="font-bold">{card.code}</code>
                <code className="text-xs! text-soft wrap-anywhere">{page}</code>
              </div>
              <div className="aspect-square w-[38%] max-w-36 shrink-0">
                <QrCode text={`${page}#${card.code}`} />
              </div>
            </li>
          ))}
        </ul>
      ))}
    </div>
  );
}

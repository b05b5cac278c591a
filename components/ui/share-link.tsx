"use client";

import { QrCode as QrIcon, Share2 } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useTranslator } from "#use-translator";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { ShareAddress } from "@/lib/protocol/site";
import { Button } from "./button";
import { CopyField } from "./copy-field";
import { DialogButton } from "./dialog-button";

const QrCode = lazy(() => import("./qr-code"));

interface Props {
  readonly label: string;
  readonly address: ShareAddress;
  readonly path: string;
}

export function ShareLink({ label, address, path }: Props): ReactNode {
  const t = useTranslator();
  const url = address.origin + path;
  const note = address.reach !== "internet" && t(`share.reach.${address.reach}`);
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-1.5 gap-y-1 lg:grid-cols-1 lg:gap-y-2.5">
      <CopyField label={label} value={url} />
      <div className="grid grid-cols-2 gap-1.5 lg:gap-2 max-lg:[&>button]:px-3">
        <ShareButton url={url} />
        <DialogButton
          title={t("share.scan")}
          label={
            <>
              <QrIcon size={18} /> <span className="max-lg:sr-only">{t("share.qrCode")}</span>
            </>
          }
        >
          <div className="mx-auto aspect-square w-full max-w-[min(18rem,60dvh)]">
            <Suspense>
              <QrCode text={url} />
            </Suspense>
          </div>
          {note && <p className="text-center text-sm text-soft">{note}</p>}
        </DialogButton>
      </div>
      {note && <p className="col-span-full text-[0.8125rem] text-soft lg:text-sm">{note}</p>}
    </div>
  );
}

/** Plain HTTP and many desktops have no share sheet, and get links to mail and messages instead. */
function ShareButton({ url }: { url: string }): ReactNode {
  const t = useTranslator();
  const hasSheet = useHydrated() && "share" in navigator;
  const label = (
    <>
      <Share2 size={18} /> <span className="max-lg:sr-only">{t("share.share")}</span>
    </>
  );
  if (hasSheet) {
    // It rejects when the sheet is dismissed, which is no error.
    const share = (): Promise<void> =>
      navigator.share({ title: t("common.siteName"), url }).catch(() => {});
    return <Button onClick={share}>{label}</Button>;
  }
  const text = encodeURIComponent(t("share.text", { url }));
  const subject = encodeURIComponent(t("common.siteName"));
  return (
    <DialogButton label={label} title={t("share.send")}>
      <div className="flex flex-wrap gap-2">
        <a className="chip" href={`mailto:?subject=${subject}&body=${text}`}>
          {t("share.email")}
        </a>
        <a className="chip" href={`sms:?&body=${text}`}>
          {t("share.textMessage")}
        </a>
      </div>
      <p className="text-sm text-soft">{t("share.otherApps")}</p>
    </DialogButton>
  );
}

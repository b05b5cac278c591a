"use client";

import { QrCode as QrIcon, Share2 } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { ShareAddress } from "@/lib/protocol/site";
import { Button } from "./button";
import { CopyField } from "./copy-field";
import { DialogButton } from "./dialog-button";

const QrCode = lazy(() => import("./qr-code"));

const REACH_NOTES: Readonly<Record<ShareAddress["reach"], string | null>> = {
  internet: null,
  network: "This link works only on this network or Wi-Fi.",
  device: "This link works only on this computer, as the site has no network address.",
};

interface Props {
  readonly label: string;
  readonly address: ShareAddress;
  readonly path: string;
}

export function ShareLink({ label, address, path }: Props): ReactNode {
  const url = address.origin + path;
  const note = REACH_NOTES[address.reach];
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-1.5 gap-y-2 lg:grid-cols-1 lg:gap-y-2.5">
      <CopyField label={label} value={url} />
      <div className="grid grid-cols-2 gap-1.5 lg:gap-2 max-lg:[&>button]:px-3">
        <ShareButton url={url} />
        <DialogButton
          title="Scan to open"
          label={
            <>
              <QrIcon size={18} /> <span className="max-lg:sr-only">QR code</span>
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
  const hasSheet = useHydrated() && "share" in navigator;
  const label = (
    <>
      <Share2 size={18} /> <span className="max-lg:sr-only">Share…</span>
    </>
  );
  if (hasSheet) {
    // It rejects when the sheet is dismissed, which is no error.
    const share = (): Promise<void> =>
      navigator.share({ title: "Battleship", url }).catch(() => {});
    return <Button onClick={share}>{label}</Button>;
  }
  const text = encodeURIComponent(`Battleship: ${url}`);
  return (
    <DialogButton label={label} title="Send the link">
      <div className="flex flex-wrap gap-2">
        <a className="chip" href={`mailto:?subject=Battleship&body=${text}`}>
          Email
        </a>
        <a className="chip" href={`sms:?&body=${text}`}>
          Text message
        </a>
      </div>
      <p className="text-sm text-soft">For any other app, copy the link and paste it there.</p>
    </DialogButton>
  );
}

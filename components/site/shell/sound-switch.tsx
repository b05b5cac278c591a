"use client";

import { Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { enableSoundOnPress, useMute } from "@/lib/client/sounds";

export function SoundSwitch(): ReactNode {
  const t = useTranslator();
  const [muted, setMuted] = useMute();
  useEffect(enableSoundOnPress, []);
  return (
    <Button
      tone="quiet"
      size="icon"
      aria-label={t("shell.sound")}
      aria-pressed={!muted}
      title={muted ? t("shell.soundOn") : t("shell.soundOff")}
      onClick={() => setMuted(!muted)}
    >
      {muted ? <VolumeX size={19} /> : <Volume2 size={19} />}
    </Button>
  );
}

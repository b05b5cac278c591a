"use client";

import { Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { enableSoundOnPress, useMute } from "@/lib/client/sounds";
import { Button } from "../ui/button";

export function SoundSwitch(): ReactNode {
  const [muted, setMuted] = useMute();
  useEffect(enableSoundOnPress, []);
  return (
    <Button
      tone="quiet"
      size="icon"
      aria-label="Sound"
      aria-pressed={!muted}
      title={muted ? "Turn sound on" : "Turn sound off"}
      onClick={() => setMuted(!muted)}
    >
      {muted ? <VolumeX size={19} /> : <Volume2 size={19} />}
    </Button>
  );
}

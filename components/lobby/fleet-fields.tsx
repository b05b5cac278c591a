import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS, type ShipKind } from "@/lib/rules";
import { Button } from "../ui/button";
import { numbersIn, Select } from "../ui/select";

const NEW_SHIP: ShipKind = { name: "Destroyer", length: 2 };
const LENGTHS = numbersIn({ min: 1, max: LIMITS.side.max });

interface Props {
  readonly fleet: readonly ShipKind[];
  readonly onChange: (fleet: readonly ShipKind[]) => void;
}

export function FleetFields({ fleet, onChange }: Props): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="eyebrow mb-2">Fleet</legend>
      {fleet.map((ship, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a ship is known only by its place in line.
        <div key={index} className="grid grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-1.5">
          <input
            aria-label={`Name of ship ${index + 1}`}
            aria-invalid={ship.name.trim() === ""}
            className="input"
            maxLength={LIMITS.shipName.max}
            value={ship.name}
            onChange={({ target }) =>
              onChange(fleet.with(index, { ...ship, name: target.value.replace(/\p{Cc}/gu, " ") }))
            }
          />
          <Select
            label={`Length of ship ${index + 1}`}
            hideLabel
            values={LENGTHS}
            value={ship.length}
            describe={(length) => `${length} long`}
            onChange={(length) => onChange(fleet.with(index, { ...ship, length }))}
          />
          <Button
            tone="quiet"
            size="icon"
            aria-label={`Remove ship ${index + 1}`}
            disabled={fleet.length <= LIMITS.ships.min}
            onClick={() => onChange(fleet.toSpliced(index, 1))}
          >
            <X size={18} />
          </Button>
        </div>
      ))}
      <Button
        size="small"
        className="self-start"
        disabled={fleet.length >= LIMITS.ships.max}
        onClick={() => onChange([...fleet, NEW_SHIP])}
      >
        <Plus size={16} /> Add a ship
      </Button>
    </fieldset>
  );
}

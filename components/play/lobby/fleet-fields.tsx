import { Plus, Shapes, X } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { numbersIn, Select } from "@/components/ui/select";
import { visiblePartOf } from "@/lib/protocol/visible-text";
import { LIMITS, type ShipKind, standardShip, standardShipNamed } from "@/lib/rules";
import { ShapePainter } from "./shape-painter";

const NEW_SHIP: ShipKind = standardShip("destroyer", 2);
const LENGTHS = numbersIn({ min: 1, max: LIMITS.side.max });

interface Props {
  readonly fleet: readonly ShipKind[];
  readonly onChange: (fleet: readonly ShipKind[]) => void;
}

export function FleetFields({ fleet, onChange }: Props): ReactNode {
  const t = useTranslator();
  const [drawn, setDrawn] = useState<number | null>(null);

  function shownName({ name }: ShipKind): string {
    const standard = standardShipNamed(name);
    return standard ? t(`names.ship.${standard}`) : name;
  }
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="eyebrow mb-2">{t("editor.fleet")}</legend>
      {fleet.map((ship, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a ship is known only by its place in line.
        <div key={index} className="flex flex-wrap items-center gap-1.5">
          <input
            aria-label={t("common.nameOfShip", { number: index + 1 })}
            aria-invalid={visiblePartOf(ship.name) === ""}
            className="input w-0! flex-[1_1_6rem]"
            maxLength={LIMITS.shipName.max}
            dir="auto"
            value={shownName(ship)}
            onChange={({ target }) =>
              onChange(fleet.with(index, { ...ship, name: target.value.replace(/\p{Cc}/gu, " ") }))
            }
          />
          <Select
            label={t("editor.shipLength", { number: index + 1 })}
            hideLabel
            values={LENGTHS}
            value={ship.length}
            describe={(length) => t("editor.long", { length })}
            onChange={(length) => {
              setDrawn(null);
              onChange(fleet.with(index, { name: ship.name, length }));
            }}
          />
          <Button
            size="icon"
            tone={ship.shape ? "primary" : "plain"}
            aria-label={t("editor.drawShip", { number: index + 1 })}
            title={t("editor.drawShip", { number: index + 1 })}
            aria-expanded={drawn === index}
            onClick={() => setDrawn(drawn === index ? null : index)}
          >
            <Shapes size={18} />
          </Button>
          <Button
            tone="quiet"
            size="icon"
            aria-label={t("editor.removeShip", { number: index + 1 })}
            disabled={fleet.length <= LIMITS.ships.min}
            onClick={() => {
              setDrawn(null);
              onChange(fleet.toSpliced(index, 1));
            }}
          >
            <X size={18} />
          </Button>
          {drawn === index && (
            <div className="w-full">
              <ShapePainter
                label={t("editor.drawShip", { number: index + 1 })}
                kind={ship}
                onChange={(kind) => onChange(fleet.with(index, kind))}
              />
            </div>
          )}
        </div>
      ))}
      <Button
        size="small"
        className="self-start"
        disabled={fleet.length >= LIMITS.ships.max}
        onClick={() => onChange([...fleet, NEW_SHIP])}
      >
        <Plus size={16} /> {t("editor.addShip")}
      </Button>
    </fieldset>
  );
}

import { type ReactElement, useState } from "react";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import { Segments } from "../../components/fields";
import { useBuildingChoices } from "../../hooks/useBuildingChoices";
import { BestBuy } from "./BestBuy";
import { CHANGE_KINDS, TryChange } from "./TryChange";

const MODES = ["Best buy", ...CHANGE_KINDS] as const;

/** Advice on what to buy, or a change of the player's own to try. */
export function WhatToBuy({ sheet, evaluated }: { sheet: string; evaluated: Evaluated }): ReactElement {
  const choices = useBuildingChoices();
  const [{ mode, tried }, setView] = useState<{ mode: (typeof MODES)[number]; tried?: string }>({ mode: "Best buy" });
  const subject = { sheet, evaluated, choices };
  return (
    <>
      <Segments label="What to try" options={MODES} value={mode} onChange={(picked) => setView({ mode: picked })} />
      {/* It stays mounted, to keep its goal while a package is tried. */}
      <div className="stack" hidden={mode !== "Best buy"}>
        <BestBuy
          {...subject}
          isShown={mode === "Best buy"}
          onTry={(name) => setView({ mode: "Package", tried: name })}
        />
      </div>
      {mode !== "Best buy" && <TryChange key={mode} {...subject} kind={mode} firstName={tried} />}
    </>
  );
}

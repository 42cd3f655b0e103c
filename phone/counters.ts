import { evaluate, type Evaluated } from "../src/character/evaluate/evaluate";
import type { Character, Condition } from "../src/character/model/character";
import type { Pool } from "../src/character/model/figure-names";
import { afterHarm, shockDue } from "../src/character/play/harm";
import { AMOUNT } from "../src/input/limits";
import { plain, signed } from "../src/input/wording";
import { element } from "./dom";

const COUNTERS: { key: keyof Condition; label: string; pool?: Pool }[] = [
  { key: "wounds", label: "Wounds", pool: "HTK" },
  { key: "powWounds", label: "POW wounds", pool: "POW" },
  { key: "endSpent", label: "END spent", pool: "END" },
  { key: "menSpent", label: "MEN spent", pool: "MEN" },
  { key: "ext", label: "Exhaustion" },
  { key: "mext", label: "Mental exhaustion" },
];

/** Effort brings exhaustion with it, as in the pane. */
function withCount(evaluated: Evaluated, key: keyof Condition, count: number): Character {
  const { character } = evaluated;
  const rise = count - (character[key] ?? 0);
  if (rise <= 0 || (key !== "endSpent" && key !== "menSpent")) return { ...character, [key]: count };
  return afterHarm(evaluated, { kind: "Tire", mental: key === "menSpent", absorbed: false }, rise);
}

/** A browser may refuse storage to a local file. The counts then last until the page is closed. */
function stored(sent: Character, now?: Character): Character {
  const key = `bardic-tales/page/${sent.name}`;
  try {
    if (now) localStorage.setItem(key, JSON.stringify([sent, now]));
    const [from, saved] = JSON.parse(localStorage.getItem(key) ?? "[]") as Character[];
    // A newer page from the GM starts afresh.
    return saved && JSON.stringify(from) === JSON.stringify(sent) ? saved : sent;
  } catch {
    return now ?? sent;
  }
}

function statusOf(evaluated: Evaluated, before: Condition): string {
  const penalty = evaluated.figures.value("Penalty");
  const isShocked = (["HTK", "POW"] as const).some((pool) => shockDue(evaluated, before, pool));
  return `${penalty ? `${signed(penalty)} on every chance.` : ""} ${isShocked ? "Roll a system shock save." : ""}`.trim();
}

export function addCounters(main: HTMLElement, sent: Evaluated, onChange: (evaluated: Evaluated) => void): void {
  let now = evaluate(stored(sent.character), sent.rules);
  const status = element("p", { className: "penalty", role: "status" });
  const counters = COUNTERS.map(({ key, label, pool }) => {
    const box = element("input", { type: "number", min: "0", inputMode: "decimal", ariaLabel: label });
    const left = element("small");
    const step = (text: string, word: string, by: number): HTMLElement =>
      element("button", { ariaLabel: `${label}: one ${word}`, onclick: () => set(key, Number(box.value) + by) }, text);
    box.onchange = (): void => set(key, Number(box.value));
    const controls = element("div", {}, step("−", "less", -1), box, step("+", "more", 1));
    return { key, pool, box, left, view: element("div", {}, label, left, controls) };
  });

  function show(before: Condition): void {
    const { character, figures } = now;
    for (const { key, pool, box, left } of counters) {
      box.value = plain(character[key] ?? 0);
      if (pool) left.textContent = `${pool} ${plain(figures.value(`${pool} left`))} of ${plain(figures.value(pool))}`;
    }
    status.textContent = statusOf(now, before);
    main.classList.toggle("hurt", figures.value("Penalty") !== 0);
    onChange(now);
  }
  function set(key: keyof Condition, count: number): void {
    const before = now.character;
    now = evaluate(stored(sent.character, withCount(now, key, Math.min(AMOUNT.max, Math.max(0, count)))), sent.rules);
    show(before);
  }

  const pools = main.querySelector(".pools") as HTMLElement;
  pools.hidden = true;
  pools.after(element("div", { className: "counters" }, ...counters.map(({ view }) => view), status));
  show(now.character);
}

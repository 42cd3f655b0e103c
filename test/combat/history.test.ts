import fc from "fast-check";
import { historySchema } from "../../src/combat/events/event-schema";
import { continued, fightAfter, folded, historyOf } from "../../src/combat/events/history";
import { outcomeOf } from "../../src/combat/state/turn-order";
import { seededDie } from "../../src/rules/core/dice";
import { SEEDED } from "../support/bt";
import { action, fighter, logOf, plainEvent } from "../support/scripted-fight";

const replay = (log) => fightAfter(historyOf(log));

test("stepping back and forward gives identical state, with END and damage applied once", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, wanted) => {
      const die = seededDie(seed);
      const log = ["Ann", "Bo", "Cy"].map((name, index) => ({
        entry: { type: "join", id: index + 1, side: name, fighter: fighter(name) },
      }));
      const states = [replay(log)];
      while (states.length < 60 && !outcomeOf(states.at(-1))) {
        log.push({ entry: JSON.parse(JSON.stringify(plainEvent(states.at(-1), die))) });
        states.push(replay(log));
      }
      const landed = log.map(({ entry }) => entry).filter(({ type }) => type === "land");
      const steps = Math.min(wanted, states.length - 1);

      for (let back = 1; back <= steps; back++) {
        log.push({ entry: { type: "back" } });
        expect(replay(log)).toEqual(states.at(-1 - back));
      }
      log.push(...Array(steps).fill({ entry: { type: "forward" } }));
      expect(replay(log)).toEqual(states.at(-1));
      for (const { id, wounds, endExpended } of replay(log).combatants) {
        expect(wounds).toBe(landed.reduce((total, { hit }) => total + (hit?.target === id ? hit.damage : 0), 0));
        expect(endExpended).toBe(landed.filter((event) => event.id === id).length);
      }
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test("a history that was folded and stored goes on as the whole log does, or says that it cannot", () => {
  const steps = fc.array(fc.constantFrom("play", "play", "play", "back", "forward"), { minLength: 30, maxLength: 90 });
  fc.assert(
    fc.property(fc.nat(), steps, fc.integer({ min: 3, max: 30 }), (seed, script, cut) => {
      const die = seededDie(seed);
      const parry = action({ name: "Parry", kind: "parry", wsd: 4 });
      const events = ["Ann", "Bo", "Cy"].map((name, index) => ({
        type: "join",
        id: index + 1,
        side: name,
        fighter: fighter(name, { htk: 400, actions: [action(), parry] }),
      }));
      for (const step of script) {
        const fight = replay(logOf(events));
        events.push(step === "play" || !fight.begun ? plainEvent(fight, die) : { type: step });
      }
      const log = logOf(events);
      const stored = historySchema.parse(JSON.parse(JSON.stringify(folded(historyOf(log.slice(0, cut)), 4))));
      const history = continued(stored, log.slice(cut));
      fc.pre(history !== undefined);
      expect(fightAfter(history)).toEqual(replay(log));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

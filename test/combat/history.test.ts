import fc from "fast-check";
import { replay } from "../../src/combat/history";
import { outcomeOf } from "../../src/combat/turn-order";
import { seededDie } from "../../src/rules/dice";
import { SEEDED } from "../support/bt";
import { fighter, plainEvent } from "../support/rehearsal";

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

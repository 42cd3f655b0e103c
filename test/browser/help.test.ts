import { locate } from "../../src/sheets/core/cells";
import { expectAccessible, openPlayground, useSite } from "../support/browser";

const site = useSite();

test("a newcomer is offered three ways in, and can ask what any word means", async () => {
  const ui = await openPlayground(site);
  const welcome = ui.pane.getByRole("region", { name: "Welcome" });
  const ways = await welcome
    .locator(".ways-in button")
    .evaluateAll((all) => all.map((way) => way.firstChild.textContent));
  expect(ways).toEqual(["Build a character", "Run a campaign", "Design a package"]);

  await ui.select("Kay", locate(await ui.cells("Kay"), "INIT"));
  await ui.pane.locator(".selected-term", { hasText: /Initiative points \(INIT\).*Chapter 2.*2d6/ }).waitFor();
  expect(await ui.pane.locator("dt abbr", { hasText: "MDF" }).getAttribute("title")).toMatch(/^Magical defense\./);
  await expectAccessible(ui);

  await ui.press(/^Build a character/);
  await ui.button("Create sheet").waitFor();
  expect([await ui.currentView(), await welcome.count()]).toEqual(["Add a character", 0]);

  await ui.view("Find a function");
  await ui.field("Find a function").last().fill("MCF");
  await ui.text("Missile combat factor (MCF)").waitFor();

  await ui.view("Help");
  await ui.field("Look up a word").fill("what is WSD?");
  await ui.text("Weapon speed (WSD)").waitFor();
  await ui.press(/^Design a package/);
  expect(await ui.currentView()).toBe("Packages");
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL_MAZE, visit } from "./setup.js";

test("Tab passes every control and leaves the canvas, and Shift+Tab leaves it too", async (t) => {
  const visitor = await visit(t, "mode=brick");
  const visited = await visitor.tabTo("#keys");
  for (const name of ["Maze", "Copy link", "Classic", "Restart"]) {
    assert.ok(visited.includes(name), `${name} is among ${visited}`);
  }
  assert.ok(!visited.includes("#canvas"), `no stop is without a name among ${visited}`);

  await visitor.press("Shift", "Tab");
  assert.equal(await visitor.focus(), "#canvas");
  await visitor.tabTo("Maze");
  await visitor.press("Shift", "Tab");
  await visitor.until(() => visitor.focus(), /^#before$/);
});

test("Alt+Left is left to the browser, and is no tap", async (t) => {
  const visitor = await visit(t, "mode=brick");
  // A browser without a window has no shortcuts, so this looks at what would keep one from working.
  await visitor.page.evaluate(() => {
    addEventListener("keydown", (event) => (window.lastKey = event), { capture: true });
  });
  await visitor.press("Alt", "ArrowLeft");
  assert.equal(await visitor.page.evaluate("lastKey.defaultPrevented"), false);
  await visitor.seesTitle(/Ready/);
  await visitor.press("ArrowLeft");
  assert.equal(await visitor.page.evaluate("lastKey.defaultPrevented"), true);
});

test("a wall is drawn with keys alone, and the result is announced", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  await visitor.hears("result", /BFS: 10 steps, shortest/);
  await visitor.tabTo("The maze");
  await visitor.press("ArrowRight");
  await visitor.press("Enter");
  await visitor.hears("result", /no way through/);
  await visitor.press("Control", "z");
  await visitor.hears("result", /10 steps/);
});

test("a screen reader finds the controls by role and name, and can press them", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  const byRole = (role, name) => visitor.page.waitForSelector(`aria/${name}[role="${role}"]`);
  await byRole("image", "The maze");
  await byRole("slider", "Speed");

  const compare = await byRole("checkbox", "Compare two algorithms");
  await compare.evaluate((checkbox) => checkbox.click());
  await visitor.seesTitle(/BFS: 10 steps.*A\*: 10 steps/);
  const { checked } = await visitor.page.accessibility.snapshot({ root: compare });
  assert.equal(checked, true);
  assert.equal(await visitor.focus(), "Compare two algorithms");
});

test("every control of every tab has a name", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  for (const tab of ["Maze", "Puzzle", "Graph", "Brick"]) {
    await visitor.click(tab);
    const nameless = await visitor.page.$$eval(
      "#controls > :not([role=paragraph], [aria-label])",
      (controls) => controls.map((control) => control.outerHTML),
    );
    assert.deepEqual(nameless, [], tab);
  }
});

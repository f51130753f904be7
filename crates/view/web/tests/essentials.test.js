// These run in Firefox too.

import assert from "node:assert/strict";
import { test } from "node:test";

import { OPEN_MAZE, SMALL_MAZE, SMALL_PUZZLE, arrive, visit } from "./setup.js";

const FIVE_BY_FIVE = "14+5+9+2+18/8+23+19+12+17/15+0+10+20+4/6+11+21+1+7/24+3+16+22+13";

test("a drawn maze survives a reload, opens for another visitor, and Back undoes it", async (t) => {
  const visitor = await visit(t, OPEN_MAZE);
  await visitor.seesTitle(/BFS: 6 steps/);
  const middle = await visitor.pointIn("The maze");
  await visitor.drag(middle, { x: middle.x, y: 1 }, { x: middle.x, y: 2 * middle.y });
  await visitor.seesTitle(/no way through/);
  const address = await visitor.seesAddress(/cells=/);

  await visitor.reload();
  await visitor.seesTitle(/no way through/);
  await visitor.page.evaluate(() => history.back());
  await visitor.seesTitle(/BFS: 6 steps/);

  const other = await arrive(t);
  await other.open(address);
  await other.seesTitle(/no way through/);
});

test("frames keep coming while a 5×5 is solved", async (t) => {
  const visitor = await visit(t, `board=${FIVE_BY_FIVE}`);
  await visitor.page.evaluate(() => {
    const prototype = WebGL2RenderingContext.prototype;
    const clear = prototype.clear;
    window.framesWhileSolving = 0;
    prototype.clear = function (mask) {
      window.framesWhileSolving += Number(document.title.includes("Searching for a solution"));
      clear.call(this, mask);
    };
  });
  await visitor.click("Hint");
  await visitor.seesTitle(/\d+ moves, not proven shortest/);
  // A solver that blocked the page would let one frame through at most.
  assert.ok((await visitor.page.evaluate("framesWhileSolving")) > 2);
});

test("Space, R, N and H work after Tab, and press no button", async (t) => {
  const visitor = await visit(t, "mode=brick");
  await visitor.tabTo("Maze");
  const steps = [
    ["h", /Brick, Playing, BFS, score [1-9]/],
    [" ", /Brick, Paused/],
    ["h", /Keys/],
    ["r", /Brick, Ready, Keys, score 0/],
  ];
  for (const [key, title] of steps) {
    await visitor.press(key);
    await visitor.seesTitle(title);
  }
  await visitor.press("n");
  await visitor.seesAddress(/seed=1/);
  await visitor.press("ArrowRight");
  await visitor.seesTitle(/Game over/);
  assert.equal(await visitor.focus(), "Maze");
});

test("a typed board counts without Enter", async (t) => {
  const visitor = await visit(t, SMALL_PUZZLE);
  await visitor.click("Type a board");
  await visitor.page.keyboard.type("2 1 3/4 5 6/7 8 x");
  await visitor.seesTitle(/Unsolvable/);
});

test("Copy link and Copy as text fill the clipboard", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  await visitor.click("Copy as text");
  await visitor.until(() => visitor.clipboard(), /^S\.\.\n##\.\n/);
  await visitor.click("Copy link");
  const link = await visitor.until(() => visitor.clipboard(), /^http:.*cells=/);

  const other = await arrive(t);
  await other.open(link);
  await other.seesTitle(/BFS: 10 steps/);
});

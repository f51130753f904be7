import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL_MAZE, addressOf, arrive, visit } from "./setup.js";

test("the addresses of the first release still work, without complaint", async (t) => {
  const visitor = await arrive(t);
  const titles = [
    ["maze=000/110/000/011/000", /BFS: 10 steps, shortest/],
    ["maze=S.%23/..E", /BFS: 3 steps, shortest/],
    ["board=23415x768", /BFS: 19 steps, shortest/],
    ["mode=brick&pilot=dqn&seed=4", /Brick, Playing, DQN, score [1-9]/],
    ["pilot=keys", /Brick, Ready, Keys/],
  ];
  for (const [query, title] of titles) {
    await visitor.open(addressOf(query));
    await visitor.seesTitle(title);
    await visitor.hears("error", /^$/);
  }
});

test("a raw # is read as a wall, and reported until the notice is dismissed", async (t) => {
  const visitor = await visit(t, "maze=S.#/..E");
  await visitor.seesTitle(/BFS: 3 steps/);
  await visitor.hears("error", /raw #.*%23/);
  await visitor.click("Dismiss");
  await visitor.hears("error", /^$/);
});

test("Back and Forward go through the tabs and the levels", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  await visitor.click("Brick");
  await visitor.seesAddress(/\?mode=brick$/);
  await visitor.click("Next level");
  await visitor.seesAddress(/\?mode=brick&seed=1$/);

  await visitor.page.goBack();
  await visitor.seesText(/Level 0/);
  await visitor.page.goBack();
  await visitor.seesTitle(/BFS: 10 steps/);
  await visitor.page.goForward();
  await visitor.page.goForward();
  await visitor.seesText(/Level 1/);
  await visitor.reload();
  await visitor.seesText(/Level 1/);
});

test("a large maze goes after the #, which can be edited without a reload", async (t) => {
  const visitor = await visit(t, "size=151x151&seed=3&at=0");
  const middle = await visitor.pointIn("The maze");
  await visitor.drag(middle, { x: middle.x + 20, y: middle.y });
  const address = await visitor.seesAddress(/#\?.*cells=/);
  assert.equal(new URL(address).search, "");
  const title = await visitor.seesTitle(/BFS: (\d|no)/);
  await visitor.reload();
  assert.equal(await visitor.seesTitle(/BFS: (\d|no)/), title);

  await visitor.page.evaluate(() => (location.hash = "?board=23415x768&at=0"));
  await visitor.seesTitle(/BFS: 19 steps/);
});

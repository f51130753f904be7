import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL_PUZZLE, visit } from "./setup.js";

/** One of the boards that need 80 moves. Proving that takes far longer than a test. */
const HARDEST = "0+12+9+13/15+11+10+14/3+7+2+5/4+8+6+1";

test("Cancel ends the worker, and the next board gets a new one", async (t) => {
  const visitor = await visit(t, `board=${HARDEST}&at=0`);
  await visitor.click("Hint");
  await visitor.seesText(/Searching: at least \d+ moves/);
  await visitor.click("Cancel");
  await visitor.seesText(/Press a tile/);
  await visitor.until(() => String(visitor.page.workers().length), /^0$/);

  await visitor.page.evaluate(() => (location.hash = "?board=23415x768&at=0"));
  await visitor.seesTitle(/BFS: 19 steps/);
  await visitor.click("Hint");
  await visitor.seesTitle(/Shortest solution: 19 moves/);
});

test("one worker serves one job after another", async (t) => {
  const visitor = await visit(t, SMALL_PUZZLE);
  let workers = 0;
  visitor.page.on("workercreated", () => (workers += 1));
  await visitor.click("Hint");
  await visitor.seesTitle(/Shortest solution: 19 moves/);
  await visitor.page.evaluate(() => (location.hash = "?board=1234567x8"));
  await visitor.seesTitle(/BFS: 1 step\b/);
  await visitor.click("Solve");
  await visitor.seesTitle(/Solved in 1 move!/);
  assert.equal(workers, 1);
});

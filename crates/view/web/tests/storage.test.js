import { test } from "node:test";

import { SMALL_MAZE, addressOf, arrive, visit } from "./setup.js";

test("the theme and the best score of each physics outlast a visit", async (t) => {
  const visitor = await visit(t, "pilot=bfs");
  await visitor.click("Dark");
  await visitor.seesTitle(/score [1-9]/);

  await visitor.open(addressOf("mode=brick"));
  await visitor.find("Light");
  await visitor.seesText(/Best: 0 by hand, [1-9]\d* with a pilot/);
  await visitor.click("Boosted");
  await visitor.seesText(/Best: 0 by hand, 0 with a pilot/);
});

test("the page works where storage is forbidden", async (t) => {
  const visitor = await arrive(t);
  await visitor.page.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visitor.open(addressOf(SMALL_MAZE));
  await visitor.click("Dark");
  await visitor.find("Light");
});

import { test } from "node:test";

import { visit } from "./setup.js";

test("a graph is drawn with the mouse, and survives a reload", async (t) => {
  const visitor = await visit(t, "mode=graph&at=0");
  await visitor.click("Clear");
  const left = await visitor.pointIn("The graph", 0.3, 0.5);
  const right = await visitor.pointIn("The graph", 0.7, 0.5);
  await visitor.page.mouse.click(left.x, left.y);
  await visitor.seesTitle(/1 node, 0 edges/);
  await visitor.page.mouse.click(right.x, right.y);
  await visitor.seesTitle(/2 nodes, 0 edges/);
  await visitor.drag(left, right);
  await visitor.seesTitle(/2 nodes, 1 edge$/);

  // The address may still be that of an earlier change, but a copied link is up to date.
  await visitor.click("Copy link");
  const link = await visitor.until(() => visitor.clipboard(), /sketch=/);
  await visitor.page.waitForFunction((link) => location.href === link, {}, link);
  await visitor.reload();
  await visitor.seesTitle(/2 nodes, 1 edge$/);
});

test("a pasted graph is stepped through, and each step is announced", async (t) => {
  const visitor = await visit(t, "mode=graph&at=0");
  await visitor.page.evaluate(() => navigator.clipboard.writeText("Oslo Bern\nBern Riga\n"));
  await visitor.press("Control", "v");
  await visitor.seesTitle(/3 nodes, 2 edges/);
  await visitor.press("Home");
  await visitor.press("ArrowRight");
  await visitor.hears("result", /Oslo.*1 expanded/);
  await visitor.click("DFS");
  await visitor.seesTitle(/DFS: nothing left to reach/);
});

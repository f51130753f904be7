import { test } from "node:test";

import { visit } from "./setup.js";

const FIRST_ADDRESSES = [
  ["maze=000/110/000/011/000", /BFS: 10 steps, shortest/],
  ["board=23415x768", /BFS: 19 (steps|moves), shortest/],
  ["mode=brick&pilot=dqn&seed=4", /Brick, Playing, DQN, score [1-9]/],
];
for (const [query, title] of FIRST_ADDRESSES) {
  test(`?${query} still works`, async (t) => {
    const visitor = await visit(t, query);
    await visitor.seesTitle(title);
  });
}

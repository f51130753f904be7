import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { serve } from "../harness/server.js";
import { PAGE, SMALL_MAZE, SMALL_PUZZLE, addressOf, arrive, visit } from "./setup.js";

const MODULE = "breadth-view_bg.wasm";

/** Goes to a server that answers for one file in another way, until `answers` is cleared. */
async function visitOddServer(t, name, answer, query = SMALL_MAZE) {
  const answers = new Map([[name, answer]]);
  const server = await serve(PAGE, answers);
  t.after(() => server.close());
  const visitor = await arrive(t);
  await visitor.page.goto(`${server.address}?${query}`);
  return { visitor, answers };
}

async function tryAgain(visitor) {
  await Promise.all([visitor.page.waitForNavigation(), visitor.page.click("#retry")]);
  await visitor.appStarts();
}

function firstHalf(file) {
  return file.subarray(0, file.length / 2);
}

function refuse(response) {
  response.writeHead(503).end();
}

test("the bar shows how much has come, also from a server that compresses", async (t) => {
  let sendRest;
  const { visitor } = await visitOddServer(t, MODULE, (response, file) => {
    const packed = gzipSync(file, { level: 1 });
    response.writeHead(200, { "Content-Encoding": "gzip", "Content-Length": packed.length });
    response.write(firstHalf(packed));
    sendRest = () => response.end(packed.subarray(packed.length / 2));
  });
  const position = () => visitor.page.$eval("#progress", (bar) => String(bar.position));
  await visitor.until(position, /^0\.[3-7]/);
  sendRest();
  await visitor.appStarts();
  assert.equal(await position(), "1");
});

test("a failed download can be tried again", async (t) => {
  const { visitor, answers } = await visitOddServer(t, MODULE, refuse);
  await visitor.seesNotice(/could not be downloaded/);
  answers.clear();
  await tryAgain(visitor);
});

const BAD_DOWNLOADS = [
  ["a short module", MODULE, (response, file) => response.end(firstHalf(file))],
  [
    "a broken connection",
    MODULE,
    (response, file) => response.write(firstHalf(file), () => response.destroy()),
  ],
  ["a missing first script", "main.js", refuse],
  ["a missing later script", "breadth-view.js", refuse],
];
for (const [fault, name, answer] of BAD_DOWNLOADS) {
  test(`${fault} is reported`, async (t) => {
    const { visitor } = await visitOddServer(t, name, answer);
    await visitor.seesNotice(/could not be downloaded.*Try again/s);
  });
}

const LACKS = {
  WebAssembly: (page) => page.evaluateOnNewDocument("delete globalThis.WebAssembly"),
  WebGL: (page) =>
    page.evaluateOnNewDocument("HTMLCanvasElement.prototype.getContext = () => null"),
  JavaScript: (page) => page.setJavaScriptEnabled(false),
};
for (const [feature, takeAway] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told so`, async (t) => {
    const visitor = await arrive(t);
    await takeAway(visitor.page);
    await visitor.page.goto(addressOf(SMALL_MAZE));
    const notice = await visitor.seesNotice(new RegExp(`needs ${feature}`));
    assert.doesNotMatch(notice, /Loading/);
  });
}

test("opened as a file, the page asks for a server", async (t) => {
  const visitor = await arrive(t);
  await visitor.page.goto(pathToFileURL(join(PAGE, "index.html")).href);
  await visitor.seesNotice(/from a file/);
});

test("a trap, which is how a panic ends, is reported", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  await visitor.page.addScriptTag({ content: "throw new WebAssembly.RuntimeError('unreachable')" });
  await visitor.seesNotice(/Breadth stopped/);
});

test("a lost WebGL context is reported, and the page comes back with it", async (t) => {
  const visitor = await visit(t, SMALL_PUZZLE);
  const extension = await visitor.page.evaluateHandle(() =>
    document.querySelector("#canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await extension.evaluate((context) => context.loseContext());
  await visitor.seesNotice(/took the graphics away.*Try again/s);
  const reloaded = visitor.page.waitForNavigation();
  await extension.evaluate((context) => context.restoreContext());
  await reloaded;
  await visitor.seesTitle(/19 steps/);
});

test("the app starts without the files for jobs, and a job says when they are missing", async (t) => {
  const { visitor, answers } = await visitOddServer(t, "worker.js", refuse, SMALL_PUZZLE);
  answers.set("breadth-jobs_bg.wasm", refuse);
  await visitor.appStarts();
  await visitor.click("Hint");
  await visitor.hears("error", /could not be downloaded/);
  await visitor.click("Dismiss");
  await visitor.hears("error", /^$/);

  answers.delete("worker.js");
  await visitor.click("Hint");
  await visitor.hears("error", /could not be downloaded/);

  answers.clear();
  await visitor.click("Hint");
  await visitor.seesTitle(/Shortest solution: 19 moves/);
});

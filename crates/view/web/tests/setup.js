// What the tests of one file share: a browser, and a server for the page in $BREADTH_PAGE.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";

import { launchChromium, launchFirefox } from "../harness/browser.js";
import { screenOf } from "../harness/screens.js";
import { serve } from "../harness/server.js";
import { Visitor } from "../harness/visitor.js";

export const PAGE = process.env.BREADTH_PAGE;
const IN_FIREFOX = process.env.BREADTH_BROWSER === "firefox";
const LAPTOP = screenOf("1024x640");
export const PHONE = screenOf("390x720");

// Their searches are paused, since drawing without a graphics card is most of a test's time.
/** Its shortest route has 10 steps. */
export const SMALL_MAZE = "maze=000/110/000/011/000&at=0";
/** 6 steps, and a stroke down the middle blocks them. */
export const OPEN_MAZE = "maze=S..../...../....G&at=0";
/** 19 steps. */
export const SMALL_PUZZLE = "board=23415x768&at=0";

let browser;
let server;

before(async () => {
  server = await serve(PAGE);
  browser = await (IN_FIREFOX ? launchFirefox() : launchChromium());
});

after(async () => {
  server?.close();
  await browser?.close();
});

export function addressOf(query) {
  return `${server.address}?${query}`;
}

/** A new visitor, who leaves when the test ends. */
export async function arrive(test, screen = LAPTOP, options = {}) {
  const visitor = await Visitor.arrive(browser, screen, options);
  test.after(() => visitor.leave());
  return visitor;
}

/** A new visitor at the page with this query. */
export async function visit(test, query, screen = LAPTOP) {
  const visitor = await arrive(test, screen);
  await visitor.open(addressOf(query));
  return visitor;
}

/** A folder that is removed when the test ends. */
export async function newFolder(test) {
  const folder = await mkdtemp(join(tmpdir(), "breadth-page-"));
  test.after(() => rm(folder, { recursive: true }));
  return folder;
}

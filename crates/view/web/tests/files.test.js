import assert from "node:assert/strict";
import { readFile, readdir, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { drop } from "../harness/gestures.js";
import { SMALL_MAZE, SMALL_PUZZLE, addressOf, arrive, newFolder, visit } from "./setup.js";

const PICTURE = fileURLToPath(new URL("../../../../examples/maze.png", import.meta.url));

async function newFile(t, name, text) {
  const path = join(await newFolder(t), name);
  await writeFile(path, text);
  return path;
}

test("a dropped file opens, as text or as a picture", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  await drop(visitor, await newFile(t, "maze.txt", "S.#\n..G\n"));
  await visitor.seesTitle(/BFS: 3 steps/);
  await drop(visitor, PICTURE);
  await visitor.seesTitle(/BFS: [\d,]{2,} steps/);
});

test("a file that is too large, a folder and a bad file are refused", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  const large = await newFile(t, "large.txt", "");
  await truncate(large, 2 ** 28 + 1);
  await drop(visitor, large);
  await visitor.hears("error", /large\.txt is larger than the limit of 256 MiB/);
  await drop(visitor, await newFolder(t));
  await visitor.hears("error", /Cannot read breadth-page/);
  await drop(visitor, await newFile(t, "empty.txt", ""));
  await visitor.hears("error", /empty|no maze/);
  await visitor.seesTitle(/BFS: 10 steps/);
});

test("Open… opens a chosen file, also the same one again", async (t) => {
  const visitor = await visit(t, SMALL_PUZZLE);
  const path = await newFile(t, "board.txt", "");
  for (const [board, title] of [
    ["1 2 3\n4 5 6\nx 7 8\n", /BFS: 2 steps/],
    ["2 1 3\n4 5 6\n7 8 x\n", /Unsolvable/],
  ]) {
    await writeFile(path, board);
    const [chooser] = await Promise.all([
      visitor.page.waitForFileChooser(),
      visitor.click("Open…"),
    ]);
    await chooser.accept([path]);
    await visitor.seesTitle(title);
  }
});

test("a pasted text opens, and so does a pasted picture", async (t) => {
  const visitor = await visit(t, SMALL_MAZE);
  await visitor.page.evaluate(() => navigator.clipboard.writeText("S.#\n..G\n"));
  await visitor.press("Control", "v");
  await visitor.seesTitle(/BFS: 3 steps/);

  await visitor.page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    },
    [...(await readFile(PICTURE))],
  );
  await visitor.press("Control", "v");
  await visitor.seesTitle(/BFS: [\d,]{2,} steps/);
});

test("Save picture downloads a PNG", async (t) => {
  const folder = await newFolder(t);
  const downloadBehavior = { policy: "allow", downloadPath: folder };
  const visitor = await arrive(t, undefined, { downloadBehavior });
  await visitor.open(addressOf(SMALL_MAZE));
  await visitor.click("Save picture");
  await visitor.until(async () => String(await readdir(folder)), /^maze\.png$/);
  const png = await readFile(join(folder, "maze.png"));
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.ok(png.readUInt32BE(16) > 300, "it is wide enough to read");
});

test("copying works without the clipboard API, as on plain http, or says that it failed", async (t) => {
  const visitor = await visit(t, SMALL_PUZZLE);
  await visitor.page.evaluate("delete Navigator.prototype.clipboard");
  await visitor.click("Copy link");
  await visitor.until(() => visitor.clipboard(), /^http:.*board=2\+3\+4/);

  await visitor.page.evaluate("document.execCommand = () => false");
  await visitor.click("Copy link");
  await visitor.hears("error", /Nothing was copied/);
});

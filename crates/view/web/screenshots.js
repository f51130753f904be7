// Takes screenshots of a built page. See docs/page.md.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { launchChromium } from "./harness/browser.js";
import { SIZES, screenOf } from "./harness/screens.js";
import { serve } from "./harness/server.js";
import { Visitor } from "./harness/visitor.js";

const USAGE = `Usage: node screenshots.js PAGE OUT [QUERY]...
  --size WxH           may be repeated; by default ${SIZES.join(", ")}
  --theme light|dark   by default both
  --click NAME         a control, clicked before each screenshot; may be repeated
  --key KEY            pressed after the clicks; may be repeated
  --wait MS            before each screenshot`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", multiple: true, default: SIZES },
    theme: { type: "string", multiple: true, default: ["light", "dark"] },
    click: { type: "string", multiple: true, default: [] },
    key: { type: "string", multiple: true, default: [] },
    wait: { type: "string", default: "300" },
  },
});
const [folder, out, ...queries] = positionals;
if (!folder || !out) {
  console.error(USAGE);
  process.exit(2);
}

/**
 * @param {Visitor} visitor
 * @param {string} path Without the theme and the extension.
 */
async function shoot(visitor, path) {
  for (const name of options.click) {
    await visitor.click(name);
  }
  for (const key of options.key) {
    await visitor.page.keyboard.press(/** @type {import("puppeteer-core").KeyInput} */ (key));
    await visitor.frames();
  }
  await new Promise((resume) => setTimeout(resume, Number(options.wait)));
  for (const theme of options.theme) {
    await visitor.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    await visitor.frames();
    await visitor.page.screenshot({ path: `${path}-${theme}.png` });
    console.log(`${path}-${theme}.png`);
  }
}

await mkdir(out, { recursive: true });
const server = await serve(folder);
const browser = await launchChromium();
try {
  for (const size of options.size) {
    const visitor = await Visitor.arrive(browser, screenOf(size));
    visitor.page.on("console", (message) => console.error(message.text()));
    for (const query of queries.length > 0 ? queries : [""]) {
      const name = query.replace(/\W+/g, "-").slice(0, 60) || "page";
      await visitor.open(`${server.address}?${query}`);
      await shoot(visitor, join(out, `${name}-${size}`));
    }
    await visitor.leave();
  }
} finally {
  await browser.close();
  server.close();
}

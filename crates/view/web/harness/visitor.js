// Someone who uses the page, with a mouse and keys. gestures.js has what only Chromium can do.

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */
/** @typedef {import("puppeteer-core").KeyInput} Key */

/** Far more than anything takes. It only ends a test that has failed. */
const PATIENCE_MS = Number(process.env.BREADTH_PATIENCE_MS ?? 90_000);
const MOST_CONTROLS = 80;

export class Visitor {
  /**
   * A visitor who shares no storage and no history with any other.
   * @param {import("puppeteer-core").Browser} browser
   * @param {import("puppeteer-core").Viewport} screen
   * @param {import("puppeteer-core").BrowserContextOptions} [options]
   */
  static async arrive(browser, screen, options) {
    const context = await browser.createBrowserContext(options);
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport(screen);
    return new Visitor(page);
  }

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  leave() {
    return this.page.browserContext().close();
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    await this.appStarts();
  }

  async reload() {
    await this.page.reload();
    await this.appStarts();
  }

  /** The app's first frame gives the page its title. */
  async appStarts() {
    await this.seesTitle(/^Breadth: /);
    await this.frames();
  }

  /** Lets the app answer what has happened. It takes a few frames to lay out what has changed. */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame += 1) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * Waits until what `read` gives matches `pattern`, and returns it.
   * @param {() => string | Promise<string>} read
   * @param {RegExp} pattern
   */
  async until(read, pattern) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const text = await read();
      if (pattern.test(text)) {
        return text;
      }
      if (Date.now() > deadline) {
        throw new Error(`waited in vain for ${pattern}, and last saw: ${text}`);
      }
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }

  /** @param {RegExp} pattern */
  seesTitle(pattern) {
    return this.until(() => this.page.title(), pattern);
  }

  /**
   * The visible words of the notice that stands in for the app.
   * @param {RegExp} pattern
   */
  seesNotice(pattern) {
    const read = () =>
      this.page.$eval("div#notice", (notice) => (notice.checkVisibility() ? notice.innerText : ""));
    return this.until(read, pattern);
  }

  /** @param {RegExp} pattern */
  seesAddress(pattern) {
    return this.until(() => this.page.evaluate(() => location.href), pattern);
  }

  /**
   * Any of the texts in the canvas.
   * @param {RegExp} pattern
   */
  seesText(pattern) {
    const read = () =>
      this.page.$$eval("#controls > *", (all) => all.map((one) => one.textContent).join("\n"));
    return this.until(read, pattern);
  }

  /**
   * What a screen reader is told.
   * @param {"result" | "error"} region
   * @param {RegExp} pattern
   */
  hears(region, pattern) {
    return this.until(() => this.page.$eval(`#${region}`, (live) => live.textContent), pattern);
  }

  /**
   * Where the control with this name is, once it is enabled and has come to rest.
   * @param {string} name
   * @returns {Promise<Box>}
   */
  async find(name) {
    const selector = `#controls > [aria-label="${name}"]:not([aria-disabled])`;
    await this.page.waitForSelector(selector);
    await this.frames();
    return this.page.$eval(selector, (control) => control.getBoundingClientRect().toJSON());
  }

  /**
   * A point in a control, by shares of its width and its height.
   * @param {string} name
   * @returns {Promise<Point>}
   */
  async pointIn(name, across = 0.5, down = 0.5) {
    const box = await this.find(name);
    return { x: box.x + across * box.width, y: box.y + down * box.height };
  }

  /** @param {string} name */
  async click(name) {
    const { x, y } = await this.pointIn(name);
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  /**
   * @param {Point} from
   * @param {Point[]} corners
   */
  async drag(from, ...corners) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    for (const corner of corners) {
      await this.page.mouse.move(corner.x, corner.y, { steps: 2 });
    }
    await this.frames();
    await this.page.mouse.up();
    await this.frames();
  }

  /**
   * Presses the keys together, as in `press("Shift", "Tab")`.
   * @param {Key[]} keys
   */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.down(key);
    }
    for (const key of keys.toReversed()) {
      await this.page.keyboard.up(key);
    }
    await this.frames();
  }

  /** The name of the control that has the focus, or else `#` and the id of an element. */
  focus() {
    return this.page.evaluate(() => {
      const id = document.querySelector("#canvas")?.getAttribute("aria-activedescendant");
      const control = document.getElementById(id ?? "");
      return control?.getAttribute("aria-label") ?? `#${document.activeElement?.id}`;
    });
  }

  /**
   * Presses Tab until `name` has the focus, and returns all that had it on the way.
   * @param {string} name
   */
  async tabTo(name) {
    /** @type {string[]} */
    const visited = [];
    while (visited.at(-1) !== name) {
      if (visited.length > MOST_CONTROLS) {
        throw new Error(`Tab never reached ${name}, only ${visited.join(", ")}`);
      }
      await this.press("Tab");
      visited.push(await this.focus());
    }
    return visited;
  }

  /** What the clipboard holds, found by pasting it into a field. */
  async clipboard() {
    const field = await this.page.evaluateHandle(() =>
      document.body.appendChild(document.createElement("textarea")),
    );
    await field.focus();
    await this.press("Control", "v");
    const text = await field.evaluate((textarea) => textarea.value);
    await field.evaluate((textarea) => textarea.remove());
    await this.page.focus("#canvas");
    return text;
  }

  /**
   * The pixels of a control, to compare with others.
   * @param {string} name
   */
  async lookAt(name) {
    const { x, y, width, height } = await this.find(name);
    const clip = { x, y, width, height };
    return this.page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
  }
}

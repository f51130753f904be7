// Someone who uses the page, with a mouse, keys and fingers.

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{ x: number, y: number }} Point */

/** Far more than anything takes. It only ends a test that has failed. */
const PATIENCE_MS = 90_000;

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
}

// Starts a browser that is installed, with WebGL in software and no way to look up a host.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import puppeteer from "puppeteer-core";

/** @param {string[]} [moreFlags] */
export function launchChromium(moreFlags = []) {
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...moreFlags,
  ];
  // Chromium's sandbox does not run as root.
  if (process.getuid?.() === 0) {
    args.push("--no-sandbox");
  }
  const executablePath = findOnPath(["chromium", "chromium-browser", "google-chrome"]);
  return puppeteer.launch({ executablePath, args });
}

/** Firefox has WebGL only with a display, such as xvfb's. */
export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findOnPath(["firefox-esr", "firefox"]),
    headless: false,
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "webgl.force-enabled": true,
    },
  });
}

/** @param {string[]} names */
function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) {
    throw new Error(`none of these is on PATH: ${names.join(", ")}`);
  }
  return found;
}

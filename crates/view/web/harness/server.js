// Serves a built page to this computer alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** @typedef {(response: import("node:http").ServerResponse, file: Buffer) => void} Answer */

/**
 * @param {string} folder
 * @param {Map<string, Answer>} [answers] Other ways to answer for some files, by their names.
 */
export async function serve(folder, answers = new Map()) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const name = basename(pathname) || "index.html";
    const file = await readFile(join(folder, name)).catch(() => undefined);
    if (!file) {
      response.writeHead(404).end();
      return;
    }
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-store");
    const answer = answers.get(name) ?? sendWhole;
    answer(response, file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** @type {Answer} */
function sendWhole(response, file) {
  response.end(file);
}

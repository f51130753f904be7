// Downloading and compiling the WebAssembly module, with progress.

import { element } from "./elements.js";
import { Failure, show } from "./notice.js";

/** After so long without a byte, the visitor is offered a new attempt. */
const STALL_MS = 15_000;

/** @returns {Promise<WebAssembly.Module>} */
export async function downloadModule() {
  if (typeof WebAssembly === "undefined") {
    throw new Failure("no-webassembly");
  }
  const bytes = await download("breadth-view_bg.wasm").catch((error) => {
    throw new Failure("no-download", error);
  });
  return WebAssembly.compile(bytes).catch((error) => {
    // Without a Content-Length, a download that was cut short only shows here.
    const isWhole = bytes.byteLength === progressBar().max;
    throw new Failure(isWhole ? "no-webassembly" : "no-download", error);
  });
}

/** The build makes the module's length its maximum, since Content-Length counts packed bytes. */
function progressBar() {
  return element("progress", HTMLProgressElement);
}

/**
 * @param {string} address
 * @returns {Promise<ArrayBuffer>}
 */
async function download(address) {
  const response = await warnIfSlow(fetch(address));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const { done, value: chunk } = await warnIfSlow(reader.read());
    if (done) {
      return new Blob(chunks).arrayBuffer();
    }
    chunks.push(chunk);
    progressBar().value += chunk.length;
  }
}

/**
 * Waits for `promise`, and says so if that takes long.
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
async function warnIfSlow(promise) {
  const timer = setTimeout(() => show("stalled"), STALL_MS);
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    show("loading");
  }
}

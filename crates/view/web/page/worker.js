// A worker for jobs.js, with an instance of the app's module of its own.

import { initSync, runJob } from "./breadth-view.js";

/** @typedef {{ module: WebAssembly.Module, request: Uint8Array }} Order */

// Each reply is a message, and `null` follows the last. A trap becomes the worker's error event.
addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: { module, request } }) => {
  // After the first time this does nothing.
  initSync({ module });
  runJob(request, (reply) => postMessage(reply, { transfer: [reply.buffer] }));
  postMessage(null);
});

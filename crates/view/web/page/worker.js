// A worker for jobs.js. It downloads the module with the solver and the picture readers.

import init, { runJob } from "./breadth-jobs.js";

// Each reply is a message, and the last message says how the job ended.
addEventListener("message", async ({ data: request }) => postMessage(await run(request)));

/**
 * @param {Uint8Array} request
 * @returns {Promise<import("./jobs.js").Ending>}
 */
async function run(request) {
  try {
    // After the first time this does nothing.
    await init();
  } catch (error) {
    console.error(error);
    return "missing";
  }
  try {
    runJob(request, (reply) => postMessage(reply, { transfer: [reply.buffer] }));
    return "ended";
  } catch (error) {
    console.error(error);
    return "crashed";
  }
}

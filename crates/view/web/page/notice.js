// What is shown in place of the app, while it loads and when it fails. index.html has the words.

/**
 * @typedef {"loading" | "stalled" | "running" | "no-download" | "no-webassembly" | "no-webgl"
 *   | "context-lost" | "crashed"} State
 */

/** @param {State} state */
export function show(state) {
  document.body.dataset.state = state;
}

/** An error that has a message in the page. */
export class Failure extends Error {
  /**
   * @param {State} state
   * @param {unknown} [cause]
   */
  constructor(state, cause) {
    super(state, { cause });
    this.state = state;
  }
}

/**
 * Tells of what can go wrong once the app runs.
 * @param {HTMLCanvasElement} canvas
 */
export function watchForFailures(canvas) {
  // A panic and a failed allocation both end in a trap.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      show("crashed");
    }
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks the browser to restore the context.
    event.preventDefault();
    show("context-lost");
  });
  // eframe cannot make its textures again, but the address holds the state.
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

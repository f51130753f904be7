// Runs the app's jobs in workers. One worker is kept between jobs, with the solver's tables in it.

/**
 * The app drops a job as soon as it has the result, which may be just before the worker says that
 * it has ended. So a cancelled job has this long to end before its worker is terminated.
 */
const GRACE_MS = 250;

/** Why no more replies can come. The app puts these into its own sentences. */
const REASONS = {
  ended: "the work ended without a result",
  cancelled: "the work was cancelled",
  crashed: "the work stopped, perhaps for lack of memory",
  missing: "a part of the page could not be downloaded",
};

/** @typedef {keyof typeof REASONS} Ending */

/** @type {Worker | undefined} */
let idleWorker;
/** A new job waits for the last cancelled one, whose worker it may then have. */
let cancelledJobEnds = Promise.resolve();

export class Job {
  /** @type {Uint8Array[]} */
  #replies = [];
  /** @type {Ending | undefined} */
  #ending;
  /** @type {(() => void) | undefined} Gone once the job is cancelled. */
  #wake;
  /** @type {((ending: Ending) => void) | undefined} Stops waiting for the worker. */
  #end;
  #running;

  /**
   * @param {Uint8Array<ArrayBuffer>} request
   * @param {() => void} wake Called when `poll` has something new.
   */
  constructor(request, wake) {
    this.#wake = wake;
    this.#running = this.#run(request);
  }

  /** The next reply, if there is one. Throws the reason, as a string, if none can come. */
  poll() {
    if (this.#replies.length === 0 && this.#ending) {
      throw REASONS[this.#ending];
    }
    return this.#replies.shift();
  }

  cancel() {
    this.#wake = undefined;
    if (!this.#ending) {
      setTimeout(() => this.#end?.("cancelled"), GRACE_MS);
      cancelledJobEnds = this.#running;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} request */
  async #run(request) {
    await cancelledJobEnds;
    if (!this.#wake) {
      return;
    }
    const worker = takeWorker();
    this.#ending = await this.#workIn(worker, request);
    if (this.#ending === "ended" && !idleWorker) {
      idleWorker = worker;
    } else {
      worker.terminate();
    }
    this.#wake?.();
  }

  /**
   * @param {Worker} worker
   * @param {Uint8Array<ArrayBuffer>} request
   * @returns {Promise<Ending>}
   */
  #workIn(worker, request) {
    return new Promise((end) => {
      this.#end = end;
      worker.onmessage = (/** @type {MessageEvent<Uint8Array | Ending>} */ { data }) => {
        if (data instanceof Uint8Array) {
          this.#replies.push(data);
          this.#wake?.();
        } else {
          end(data);
        }
      };
      worker.onerror = () => end("missing");
      worker.postMessage(request, [request.buffer]);
    });
  }
}

function takeWorker() {
  const worker = idleWorker ?? new Worker("worker.js", { type: "module" });
  idleWorker = undefined;
  return worker;
}

// Fingers and dropped files, through Chromium's own protocol.

/** @typedef {import("./visitor.js").Point} Point */
/** @typedef {import("./visitor.js").Visitor} Visitor */

/**
 * Sends both ends of the touch at once, so that a slow frame cannot make it a long press.
 * @param {Visitor} visitor
 * @param {string} name
 */
export async function tap(visitor, name) {
  const point = await visitor.pointIn(name);
  const session = await visitor.page.createCDPSession();
  await Promise.all([
    session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
    session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ]);
  await visitor.frames();
}

/**
 * Puts fingers down one after another, moves them together, and lifts them.
 * @param {Visitor} visitor
 * @param {Point[][]} moments Where each finger is, at each moment.
 */
export async function touch(visitor, ...moments) {
  const session = await visitor.page.createCDPSession();
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Point[]} fingers
   */
  const send = async (type, fingers) => {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await visitor.frames();
  };
  const [first, ...later] = moments;
  for (let count = 1; count <= first.length; count += 1) {
    await send("touchStart", first.slice(0, count));
  }
  for (const fingers of later) {
    await send("touchMove", fingers);
  }
  await send("touchEnd", []);
}

/**
 * Drags a file from the desktop onto the page.
 * @param {Visitor} visitor
 * @param {string} path
 */
export async function drop(visitor, path) {
  const session = await visitor.page.createCDPSession();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

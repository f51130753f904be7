// The live regions, whose changes a screen reader reads out.

import { element } from "./elements.js";

/** @param {string} text */
export function announceResult(text) {
  element("result", HTMLElement).replaceChildren(text);
}

/** @param {string} text Empty when the error has gone. */
export function announceError(text) {
  element("error", HTMLElement).replaceChildren(text);
}

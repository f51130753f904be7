// The pointer, the keys and the focus, where eframe's ways do not suit the page.

import { element } from "./elements.js";

/** Whether the main pointer is a finger. */
export function isTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * Moves the focus to what is beside the canvas. From there Tab is the browser's again.
 * @param {boolean} isBackward
 */
export function passFocusOn(isBackward) {
  element(isBackward ? "before" : "keys", HTMLElement).focus();
}

/** Keeps some events from eframe. These listeners capture, so they come before its own. */
export function filterInput() {
  addEventListener("pointerdown", dropSecondReportOfTouch, { capture: true });
  addEventListener("keydown", leaveHistoryKeysToBrowser, { capture: true });
}

/**
 * eframe takes both `pointerdown` and `touchstart` for a press, and runs a frame between them. It
 * still gets `pointerup`, whose frame runs within the gesture and so may copy or open a file.
 * @param {PointerEvent} event
 */
function dropSecondReportOfTouch(event) {
  if (event.pointerType === "touch") {
    event.stopPropagation();
  }
}

/**
 * eframe prevents the default of every arrow key, and so of Back and Forward.
 * @param {KeyboardEvent} event
 */
function leaveHistoryKeysToBrowser(event) {
  const isArrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
  const isBracket = event.key === "[" || event.key === "]";
  const isHistoryKey = (event.altKey && isArrow) || (event.metaKey && (isArrow || isBracket));
  if (isHistoryKey && !isTyping(event)) {
    event.stopPropagation();
  }
}

/**
 * While a text field has egui's focus, a hidden input has the browser's.
 * @param {Event} event
 */
function isTyping(event) {
  return event.target instanceof HTMLInputElement;
}

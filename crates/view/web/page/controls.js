// An unseen element over each control and text in the canvas, for screen readers. The pointer goes
// through them, and the canvas keeps the focus and names the active one.

import { element } from "./elements.js";

/**
 * What src/platform/web/mirror.rs sends.
 * @typedef {object} Control
 * @property {string} id
 * @property {string} role
 * @property {string | null} name
 * @property {string | null} text
 * @property {number | null} value
 * @property {number | null} min
 * @property {number | null} max
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {boolean} hasFocus
 * @property {[number, number, number, number]} bounds
 */

/**
 * An element stays for as long as its control does, so that a screen reader keeps its place.
 * @param {string} json All controls, in the order of reading.
 */
export function showControls(json) {
  /** @type {Control[]} */
  const controls = JSON.parse(json);
  const parent = element("controls", HTMLElement);

  const ids = new Set(controls.map((control) => control.id));
  for (const child of Array.from(parent.children)) {
    if (!ids.has(child.id)) {
      child.remove();
    }
  }
  for (const [index, control] of controls.entries()) {
    const child = document.getElementById(control.id) ?? document.createElement("div");
    describe(child, control);
    if (parent.children[index] !== child) {
      parent.insertBefore(child, parent.children[index] ?? null);
    }
  }
  showFocus(controls.find((control) => control.hasFocus));
}

/**
 * Tells of a screen reader's click.
 * @param {(id: string) => void} listener
 */
export function onPress(listener) {
  element("controls", HTMLElement).addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement) {
      element("canvas", HTMLElement).focus();
      listener(target.id);
    }
  });
}

/**
 * @param {HTMLElement} child
 * @param {Control} control
 */
function describe(child, control) {
  const [left, top, width, height] = control.bounds;
  const isButton = control.role === "button";
  setAttributes(child, {
    id: control.id,
    role: control.role,
    style: `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`,
    "aria-label": control.name,
    "aria-valuenow": control.value,
    "aria-valuemin": control.min,
    "aria-valuemax": control.max,
    "aria-pressed": isButton ? control.isOn : null,
    "aria-checked": isButton ? null : control.isOn,
    "aria-disabled": control.isDisabled ? true : null,
  });
  const text = control.text ?? "";
  if (child.textContent !== text) {
    child.textContent = text;
  }
}

/** @param {Control | undefined} control */
function showFocus(control) {
  const canvas = element("canvas", HTMLElement);
  setAttributes(canvas, { "aria-activedescendant": control?.id });

  // While one types, the browser's focus is on an empty input that eframe puts after the canvas.
  const input = document.querySelector("#canvas + input");
  const isTyping = control?.role === "textbox" || control?.role === "spinbutton";
  if (input) {
    setAttributes(input, {
      tabindex: -1,
      "aria-hidden": isTyping ? null : true,
      "aria-label": control?.name,
      "aria-description": control?.text,
    });
  }
}

/**
 * Touches only those that differ, since a screen reader may repeat whatever is set.
 * @param {Element} target
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) {
      target.removeAttribute(name);
    } else if (target.getAttribute(name) !== String(value)) {
      target.setAttribute(name, String(value));
    }
  }
}

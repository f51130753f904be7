// Files that are saved, chosen or pasted. eframe itself takes those that are dropped.

import { element } from "./elements.js";

/** A browser may ask where to save before it reads the picture. */
const KEEP_PICTURE_MS = 300_000;

/**
 * @param {number} width
 * @param {number} height
 */
export function newCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/**
 * @param {string} name
 * @param {HTMLCanvasElement} canvas
 */
export function savePicture(name, canvas) {
  const link = document.createElement("a");
  link.download = name;
  canvas.toBlob((png) => {
    link.href = png ? URL.createObjectURL(png) : canvas.toDataURL();
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_PICTURE_MS);
  });
}

export function chooseFile() {
  const chooser = element("chooser", HTMLInputElement);
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
}

/** @param {(file: File) => void} listener */
export function onFile(listener) {
  const chooser = element("chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) {
      listener(file);
    }
  });

  /** @param {ClipboardEvent} event */
  const takeFromEframe = (event) => {
    const file = pastedFile(event);
    if (file) {
      event.stopPropagation();
      event.preventDefault();
      listener(file);
    }
  };
  addEventListener("paste", takeFromEframe, { capture: true });
}

/**
 * A spreadsheet copies its cells both as text and as a picture, and then the text is meant. A file
 * manager's text only names the file.
 * @param {ClipboardEvent} event
 */
function pastedFile({ clipboardData }) {
  const file = clipboardData?.files[0];
  if (!file) {
    return undefined;
  }
  const text = clipboardData.getData("text");
  return text === "" || text.includes(file.name) ? file : undefined;
}

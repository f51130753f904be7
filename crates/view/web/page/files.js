// Files that are saved, chosen or pasted. eframe itself takes those that are dropped.

import { element } from "./elements.js";

/** A browser may ask where to save before it reads the picture. */
const KEEP_PICTURE_MS = 300_000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} png
 */
export function savePicture(name, png) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([png], { type: "image/png" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_PICTURE_MS);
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

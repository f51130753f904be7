// Copying text.

/**
 * Rejects if the browser allows no way to copy.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page on plain http has no `navigator.clipboard`, and one in a frame may not use it.
    copyFromField(text);
  }
}

/** @param {string} text */
function copyFromField(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "aside";
  field.readOnly = true;
  field.value = text;
  document.body.append(field);
  field.focus();
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) {
    focused.focus();
  }
  if (!isCopied) {
    throw new Error("the browser refused to copy");
  }
}

// The stored preferences. Where storage is forbidden or full, they last for this visit.

const KEY = "breadth-preferences";

export function loadPreferences() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {string} text */
export function storePreferences(text) {
  try {
    localStorage.setItem(KEY, text);
  } catch (error) {
    console.warn(error);
  }
}

// The title, the address bar and the history.

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * The page's address with another query, and nothing left of the present one.
 * @param {string} query From its `?` or `#` on.
 */
export function linkTo(query) {
  return location.origin + location.pathname + query;
}

/**
 * @param {string} query
 * @param {boolean} isNewEntry Whether Back leads to the present address.
 */
export function setAddress(query, isNewEntry) {
  try {
    if (isNewEntry) {
      history.pushState(null, "", linkTo(query));
    } else {
      history.replaceState(null, "", linkTo(query));
    }
  } catch (error) {
    // A browser refuses an address that is too long or comes too soon. The app can go on without.
    console.warn(error);
  }
}

/**
 * Tells of Back and Forward, and of an edit after the `#`, which fires `popstate` too.
 * @param {(address: string) => void} listener
 */
export function onAddress(listener) {
  addEventListener("popstate", () => listener(location.href));
}

// The screens that the page is laid out for.

/** @typedef {import("puppeteer-core").Viewport} Viewport */

export const SIZES = ["390x720", "844x340", "1024x640", "1920x1080"];

/** Narrower than this, a screen is taken for a phone's. */
const LAPTOP_WIDTH = 1000;

/**
 * @param {string} size Such as "390x720".
 * @returns {Viewport}
 */
export function screenOf(size) {
  const [width, height] = size.split("x").map(Number);
  if (!width || !height) {
    throw new Error(`${size} is not a size such as 390x720`);
  }
  const isPhone = width < LAPTOP_WIDTH;
  return { width, height, isMobile: isPhone, hasTouch: isPhone };
}

// Gestures that land where the finger is, whatever has appeared there. A locator's own `click` waits for its target.

/** @import { Locator } from "@playwright/test" */

/**
 * Taps twice on one spot. The page's clock stands still meanwhile, so that a slow machine cannot part the taps.
 * @param {Locator} target
 * @param {{ touch?: boolean, between?: () => Promise<unknown> }} [options] `touch` needs a context with
 *   `hasTouch`. `between` waits for what the first tap brings.
 */
export async function doubleTap(target, { touch = false, between } = {}) {
  const page = target.page();
  await target.click({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on show`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const tap = (/** @type {number} */ slip) =>
    touch ? page.touchscreen.tap(x + slip, y + slip) : page.mouse.click(x, y);
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await tap(0);
  await between?.();
  await tap(3);
  await page.clock.setSystemTime(Date.now());
  await page.clock.resume();
}

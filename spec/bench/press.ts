// How long a player waits after pressing a button, timed inside the page.

/** About as long as a player takes to read a screen. */
export const READING_MS = 2000;

/** Until the frame after `selector` first matches. */
export function msToShow(control, selector) {
  return control.evaluate(async (element, wanted) => {
    const startMs = performance.now();
    element.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    return performance.now() - startMs;
  }, selector);
}

/** Until a race's first frame has been drawn and the worker is told to `next`. The page must be overheard. */
export function secondsToRace(control, next = 'resume') {
  return control.evaluate(
    (element, next) =>
      new Promise((resolve) => {
        const startMs = performance.now();
        heard.onPost = ({ type }) => type === next && resolve((performance.now() - startMs) / 1000);
        element.click();
      }),
    next,
  );
}

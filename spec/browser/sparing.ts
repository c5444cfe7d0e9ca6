// Software WebGL takes a whole core to draw eight frames a second. A test that is not about pixels lets one frame
// in every few seconds reach it. The page still prepares every frame, at the display's rate.

/** A gap that lets through a page's first frame, and no other. */
export const ONLY_THE_FIRST_MS = 3_600_000;

export function drawSparingly(target, gapMs = 4000) {
  return target.addInitScript((gapMs) => {
    const gl = WebGL2RenderingContext.prototype;
    let dueMs = 0;
    let drawing;
    for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      const draw = gl[name];
      gl[name] = function (...args) {
        // The game warms its shaders on a canvas that is not yet on the page.
        if (!this.canvas.isConnected) return draw.apply(this, args);
        if (drawing === undefined) {
          // Decided once for the whole frame, so that none is drawn in part.
          drawing = performance.now() >= dueMs;
          queueMicrotask(() => {
            if (drawing) dueMs = performance.now() + gapMs;
            drawing = undefined;
          });
        }
        if (drawing) draw.apply(this, args);
      };
    }
  }, gapMs);
}

/** For pictures. In the page, `rest(frames)` draws that many more frames, and then none until `resting` is cleared. */
export function allowRests(target) {
  return target.addInitScript(() => {
    const request = requestAnimationFrame;
    const cancelled = new Set();
    window.requestAnimationFrame = (beat) => {
      const id = request(function attempt(timeMs) {
        if (cancelled.delete(id)) return;
        if (window.resting) request(attempt);
        else beat(timeMs);
      });
      return id;
    };
    window.cancelAnimationFrame = (id) => cancelled.add(id);
    window.rest = async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(request);
      window.resting = true;
    };
  });
}

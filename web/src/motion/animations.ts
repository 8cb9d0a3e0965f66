// The table's animations that are under way, so that they can be waited for or cut short.

const running = new Set<Animation>();
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** With an empty frame in its place, Chromium works out the page's styles at every frame. */
export const IN_PLACE = { transform: "none" };

export const mayMove = () => !reduced.matches && !document.hidden;

/** The element shows the first frame during the delay, and is itself again at the end. */
export function animate(element: Element, frames: Keyframe[], timing: EffectTiming) {
  const animation = element.animate(frames, { fill: "backwards", ...timing });
  const forget = () => running.delete(animation);
  running.add(animation);
  animation.finished.then(forget, forget);
  return animation;
}

export function finishAnimations() {
  for (const animation of running) animation.finish();
}

/** Acts once so long has passed and nothing moves. Returns a way to call it off. */
export function afterMotion(ms: number, act: () => void) {
  let wanted = true;
  const timer = setTimeout(() => {
    void Promise.allSettled([...running].map((it) => it.finished)).then(() => wanted && act());
  }, ms);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

// After these, a flight would end in the wrong place, or nobody wants to see it.
addEventListener("resize", finishAnimations);
document.addEventListener("visibilitychange", finishAnimations);
reduced.addEventListener("change", finishAnimations);

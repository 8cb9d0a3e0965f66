// A screen that has just appeared takes no input for a moment, and never a press that began before
// it: a second tap, a late tap or a held key was meant for the screen that went.
import "./inputPause.css";
import { useLayoutEffect } from "preact/hooks";

const PAUSE_MS = 500; // the longest double click, as Windows and macOS come
const NEXT_TAP_MS = 300;
const CONTROLS = "a, button, summary";

const pauses = new WeakMap<HTMLElement, number>();
/** The finger or key that is down, and whether it is too early to count. */
let press: { on: Element; early: boolean } | undefined;

/** The whole page, or one part of it. */
export function pauseInput({ ms = PAUSE_MS, part = document.documentElement } = {}) {
  function count(by: number) {
    const running = (pauses.get(part) ?? 0) + by;
    pauses.set(part, running);
    part.dataset.inputPaused = String(running > 0);
  }
  count(1);
  setTimeout(() => count(-1), ms);
  if (press && (part.contains(press.on) || !press.on.isConnected)) press.early = true;
}

/** Pauses when the component appears, and whenever `moment` changes. */
export function useInputPause(moment: unknown[], ms?: number) {
  useLayoutEffect(() => pauseInput({ ms }), moment);
}

function begin(on: Element) {
  const paused = on.closest<HTMLElement>("[data-input-paused=true]");
  press = { on, early: !!paused };
  if (paused && pauses.has(paused)) pauseInput({ ms: NEXT_TAP_MS, part: paused }); // so that drumming counts as one
}

function ignore(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKey(event: KeyboardEvent) {
  const on = event.target as Element;
  if (event.key !== "Enter" && event.key !== " ") return;
  if (event.type === "keydown" && !event.repeat) begin(on);
  if (on.matches(CONTROLS) && (press?.early || press?.on !== on)) ignore(event);
  if (event.type === "keyup") press = undefined;
}

function onClick(event: MouseEvent) {
  if (event.detail === 0) return; // from a key, which was judged above, or from a script
  if (press?.early) ignore(event);
  press = undefined;
}

addEventListener("pointerdown", (event) => begin(event.target as Element), true);
addEventListener("pointercancel", () => (press = undefined), true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
addEventListener("keyup", onKey, true);
addEventListener("hashchange", () => pauseInput());

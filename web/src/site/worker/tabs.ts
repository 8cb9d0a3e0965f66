// One tab at a time runs the application: the one that the player last turned to.
//
// It takes the lock without asking, since a tab in the background may be frozen and never answer.
// A write that such a tab still makes is kept in order by the revisions in database.ts.

import { showElsewhere } from "./Elsewhere";

const LOCK = "fudaba-data";

/** `onChange` is told each time that this tab gets the data or loses it. */
export function takeTurns(onChange: (holds: boolean) => void): void {
  let holds = false;
  let taking = false;
  let queued: AbortController | undefined;

  async function request(options: LockOptions) {
    let granted = false;
    const hold = () => {
      granted = holds = true;
      taking = false;
      showElsewhere();
      onChange(true);
      return new Promise<never>(() => {});
    };
    try {
      await navigator.locks.request(LOCK, options, hold);
    } catch {
      if (!granted) return;
      onChange((holds = false));
      showElsewhere(() => void take());
      queue();
    }
  }
  /** To go on when the other tab is closed. */
  function queue() {
    void request({ signal: (queued = new AbortController()).signal });
  }
  async function take() {
    await navigator.locks.query(); // a tab that was frozen first hears whether it lost the lock
    if (holds || taking || document.hidden) return;
    taking = true;
    queued?.abort();
    await request({ steal: true });
  }

  for (const event of ["visibilitychange", "focus", "pageshow"]) {
    addEventListener(event, () => void take());
  }
  if (document.hidden) queue();
  else void take();
}

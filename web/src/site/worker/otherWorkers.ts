// The workers that search and run the lab. The page starts them for the application's worker, so
// that they end with the page and its service worker serves them.

import { proxy } from "comlink";
import { DIED, Pool, taskWorker } from "./pool";
import type { Running } from "./running";
import type { LabRun, Tasks } from "./task.worker";

const SEARCHERS = 2; // the coach uses only one at a time, so a game never waits for it
const WORKERS_A_GIGABYTE = 2;

function labWorkers(): number {
  const { deviceMemory = 4 } = navigator as { deviceMemory?: number }; // only Chromium tells
  return Math.ceil(Math.min(navigator.hardwareConcurrency, WORKERS_A_GIGABYTE * deviceMemory));
}

export function otherWorkers() {
  const searchers = new Pool(SEARCHERS);
  const runs = new Map<number, { leader: Running<Tasks>; players: Pool }>();
  let searches = 0;

  /** Workers have no priorities, so the lab gives way to a search by waiting. */
  function countSearch(change: number) {
    searches += change;
    for (const { players } of runs.values()) players.pause(searches > 0);
  }
  function cancel(number: number) {
    runs.get(number)?.leader.end();
    runs.get(number)?.players.close();
    runs.delete(number);
  }
  return {
    keepReady: (wanted: boolean, atOnce: boolean) => searchers.keepReady(wanted, atOnce),
    search(task: Uint8Array) {
      countSearch(1);
      return searchers.run(task).finally(() => countSearch(-1));
    },
    background(number: number, task: Uint8Array, tell: (progress: Uint8Array) => unknown) {
      const [leader, players] = [taskWorker(), new Pool(labWorkers())];
      runs.set(number, { leader, players });
      const run: LabRun = {
        play: (batch) => players.run(batch),
        tell: async (progress) => Boolean(await tell(progress)),
      };
      return leader
        .ask((tasks) => tasks.background(task, players.size, proxy(run) as never))
        .catch(() => DIED);
    },
    cancel,
    close() {
      searchers.close();
      for (const number of runs.keys()) cancel(number);
    },
  };
}

export type OtherWorkers = ReturnType<typeof otherWorkers>;

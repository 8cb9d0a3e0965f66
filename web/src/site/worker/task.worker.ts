// A worker that searches, plays the lab's games, or leads a lab run.

import { expose, type Remote } from "comlink";
import { startPython } from "../python/start";
import { copyOf, freeMemorySoon, take, type PyBytes } from "./python";

export interface LabRun {
  play: (task: Uint8Array) => Promise<Uint8Array>;
  /** Gives whether to stop. */
  tell: (progress: Uint8Array) => Promise<boolean>;
}

const python = startPython();

async function functionOf<Function>(module: string, name: string): Promise<Function> {
  return (await python).pyimport(`fudaba.hosts.browser.${module}.${name}`) as Function;
}

const runTask = functionOf<(task: Uint8Array) => PyBytes>("tasks", "run_task");

const tasks = {
  async start() {
    await runTask;
    freeMemorySoon(await python);
  },
  run: async (task: Uint8Array) => take((await runTask)(task)),
  async background(task: Uint8Array, workers: number, page: Remote<LabRun>) {
    type Run = (task: Uint8Array, run: object) => Promise<PyBytes>;
    const run = await functionOf<Run>("lab", "run_background");
    let stop = false;
    let told: Promise<unknown> | undefined;
    const outcome = await run(task, {
      workers,
      play: (batch: PyBytes) => page.play(copyOf(batch)),
      tell(progress: PyBytes) {
        told = page.tell(copyOf(progress)).then((answer) => (stop ||= answer));
        return stop;
      },
    });
    await told; // the last progress holds the sums that are kept with the report
    return take(outcome);
  },
};

export type Tasks = typeof tasks;
expose(tasks);

// Workers that take tasks in turn. Each holds a whole Python, so they are started when there is
// work for them, and ended when there has been none for a while.

import { Running } from "./running";
import type { Tasks } from "./task.worker";

const IDLE_MS = 20_000;

/** The outcome of a task whose worker died. */
export const DIED = new Uint8Array();

export const taskWorker = (onFailure = () => {}) =>
  new Running<Tasks>(
    new Worker(new URL("./task.worker.ts", import.meta.url), { type: "module" }),
    onFailure,
  );

interface Member {
  worker: Running<Tasks>;
  state: "starting" | "idle" | "busy";
  timer?: number;
}

export class Pool {
  private readonly members = new Set<Member>();
  private readonly waiting: { task: Uint8Array; done: (outcome: Uint8Array) => void }[] = [];
  private closed = false;
  private paused = false;
  private keepsOne = false;

  constructor(readonly size: number) {}

  run(task: Uint8Array): Promise<Uint8Array> {
    return new Promise((done) => {
      if (this.closed) return done(DIED);
      this.waiting.push({ task, done });
      this.share();
    });
  }

  /** While it is wanted, one worker waits however long the player thinks. */
  keepReady(wanted: boolean, atOnce: boolean): void {
    this.keepsOne = wanted;
    if (atOnce && this.members.size === 0) this.add();
    for (const member of this.members) if (member.state === "idle") this.rest(member);
  }

  /** The tasks under way go on, and the others wait. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.share();
  }

  close(): void {
    this.closed = true;
    for (const { done } of this.waiting.splice(0)) done(DIED);
    for (const member of this.members) this.remove(member);
  }

  private share(): void {
    if (this.paused) return;
    let starting = 0;
    for (const member of this.members) {
      if (member.state === "starting") starting++;
      if (member.state === "idle" && this.waiting.length > 0) void this.work(member);
    }
    while (starting++ < this.waiting.length && this.members.size < this.size) this.add();
  }

  private add(): void {
    const worker = taskWorker(() => {
      this.remove(member);
      // Or a worker that cannot start would be started for ever.
      if (member.state === "starting") this.waiting.shift()?.done(DIED);
      this.share();
    });
    const member: Member = { worker, state: "starting" };
    this.members.add(member);
    worker
      .ask((tasks) => tasks.start())
      .then(
        () => this.rest(member),
        () => {},
      );
  }

  private async work(member: Member): Promise<void> {
    const { task, done } = this.waiting.shift()!;
    clearTimeout(member.timer);
    member.state = "busy";
    const outcome = await member.worker.ask((tasks) => tasks.run(task)).catch(() => DIED);
    if (this.members.has(member)) this.rest(member);
    done(outcome);
  }

  private rest(member: Member): void {
    member.state = "idle";
    clearTimeout(member.timer);
    member.timer = setTimeout(() => {
      if (this.members.size > 1 || !this.keepsOne) this.remove(member);
    }, IDLE_MS);
    this.share();
  }

  private remove(member: Member): void {
    clearTimeout(member.timer);
    this.members.delete(member);
    member.worker.end();
  }
}

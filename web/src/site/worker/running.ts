import { wrap, type Remote } from "comlink";

/** A worker whose unanswered calls fail when it ends, as Comlink's own would wait for ever. */
export class Running<Exposed> {
  private readonly remote: Remote<Exposed>;
  private readonly unanswered = new Set<(error: Error) => void>();
  private ended = false;

  /** `onFailure` is called once, if it breaks down or any call to it throws. */
  constructor(
    private readonly worker: Worker,
    private readonly onFailure: () => void,
  ) {
    this.remote = wrap<Exposed>(worker);
    worker.onerror = () => this.fail();
  }

  ask<T>(call: (remote: Remote<Exposed>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw new Error("the worker has ended");
      this.unanswered.add(reject);
      call(this.remote).then(
        (answer) => {
          this.unanswered.delete(reject);
          resolve(answer);
        },
        (error) => {
          console.warn(error);
          this.fail();
        },
      );
    });
  }

  end(): void {
    this.ended = true;
    this.worker.terminate();
    for (const reject of this.unanswered) reject(new Error("the worker has ended"));
    this.unanswered.clear();
  }

  private fail(): void {
    if (this.ended) return;
    this.end();
    this.onFailure();
  }
}

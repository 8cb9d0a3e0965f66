// Keeps the application running in its worker, while this tab holds the data.

import { proxy } from "comlink";
import { setEngineState } from "../python/progress";
import type { Application, Page } from "./application.worker";
import { otherWorkers } from "./otherWorkers";
import { Running } from "./running";
import { takeTurns } from "./tabs";

export type Engine = Running<Application>;

/** It begins something, and gives what ends it. */
export type User = (engine: Engine) => () => void;

/** Gives `whileRunning`, which begins a user each time that the application is ready. */
export function startEngine(tables: Pick<Page, "hear" | "end">) {
  const users = new Map<User, (() => void) | undefined>();
  let engine: Engine;
  let ready = false;
  let holds = false;
  let round = 0;

  function pause() {
    ready = false;
    round++;
    for (const [user, end] of [...users]) {
      if (users.has(user)) users.set(user, undefined);
      end?.();
    }
  }
  async function restart() {
    pause();
    const mine = round;
    try {
      await engine.ask((application) => application.restart(holds));
    } catch {
      return; // `launch` offers to try again
    }
    if (mine !== round) return;
    setEngineState({ ready: true });
    if (!(ready = holds)) return;
    for (const user of [...users.keys()]) if (users.has(user)) users.set(user, user(engine));
  }
  function launch() {
    const others = otherWorkers();
    const progress = (share: number) => setEngineState({ share });
    const page: Page = { ...others, ...tables, progress, outdated: () => void restart() };
    const worker = new Worker(new URL("./application.worker.ts", import.meta.url), {
      type: "module",
    });
    engine = new Running(worker, () => {
      pause();
      others.close();
      setEngineState({ retry: launch });
    });
    progress(0);
    engine.ask((application) => application.start(proxy(page) as never)).catch(() => {});
    if (holds) void restart();
  }

  launch();
  takeTurns((now) => {
    holds = now;
    void restart();
  });

  return function whileRunning(user: User): () => void {
    users.set(user, ready ? user(engine) : undefined);
    return () => {
      const end = users.get(user);
      users.delete(user);
      end?.();
    };
  };
}

// The worker in which the application runs.

import { expose, proxy, type Remote } from "comlink";
import type { PyodideAPI } from "pyodide";
import { loadPart, partWith, startPython } from "../python/start";
import { readAll } from "./database";
import { Files } from "./files";
import { storedFolder } from "./folder";
import type { OtherWorkers } from "./otherWorkers";
import { copyOf, freeMemorySoon, type PyBytes } from "./python";

export type CloseReason = "unread" | "try-again" | "for-good" | "over-limit";

/** What this worker asks of the page. */
export interface Page extends OtherWorkers {
  progress: (share: number) => void;
  outdated: () => void;
  hear: (number: number, message: string) => void;
  end: (number: number, reason: CloseReason) => void;
}

/** hosts/browser/host.py */
interface Host {
  open: () => Promise<void>;
  close: () => Promise<void>;
  call: (name: string, request: string, link: string) => Promise<string>;
  connect: (number: number, link: string) => void;
  receive: (number: number, message?: string) => void;
  destroy: () => void;
}

function partsOf(pyodide: PyodideAPI) {
  const loaded = new Set<string>();
  return {
    lacks(module: string) {
      const part = partWith(module);
      return part !== undefined && !loaded.has(part);
    },
    load(module: string) {
      const part = partWith(module)!;
      return loadPart(pyodide, part).then(
        () => loaded.add(part).has(part),
        () => false,
      );
    },
  };
}

function otherWorkers(page: Remote<Page>) {
  const listening = new Set<number>();
  return {
    keep_ready: (wanted: boolean, atOnce: boolean) => void page.keepReady(wanted, atOnce),
    search: (task: PyBytes) => page.search(copyOf(task)),
    background(number: number, task: PyBytes, tell: (progress: Uint8Array) => boolean) {
      listening.add(number);
      const listen = (progress: Uint8Array) => !listening.has(number) || tell(progress);
      return page.background(number, copyOf(task), proxy(listen));
    },
    cancel(number: number) {
      listening.delete(number);
      void page.cancel(number);
    },
  };
}

async function load(page: Remote<Page>) {
  const pyodide = await startPython((share) => void page.progress(share));
  const module = pyodide.pyimport("fudaba.hosts.browser.host") as {
    Host: (...parts: object[]) => Host;
  };
  freeMemorySoon(pyodide);
  const [files, parts, others] = [new Files(pyodide), partsOf(pyodide), otherWorkers(page)];
  const listeners = {
    hear: (number: number, message: string) => page.hear(number, message),
    end: (number: number, reason: CloseReason) => page.end(number, reason),
  };
  return (snapshot: Awaited<ReturnType<typeof readAll>>) => {
    const folder = storedFolder(files, snapshot, () => void page.outdated());
    return module.Host(folder, parts, others, listeners);
  };
}

let loading: ReturnType<typeof load>;
let host: Host | undefined;
let changing = Promise.resolve();

const application = {
  async start(page: Remote<Page>) {
    await (loading = load(page));
  },
  /** Ends the application, and if `wanted` begins it again from what is stored. */
  restart: (wanted: boolean) =>
    (changing = changing.then(async () => {
      const old = host;
      host = undefined;
      await old?.close();
      old?.destroy();
      if (!wanted) return;
      const [makeHost, snapshot] = await Promise.all([loading, readAll()]);
      await (host = makeHost(snapshot)).open();
    })),
  call: (name: string, request: string, link: string) => host!.call(name, request, link),
  connect: (number: number, link: string) => host!.connect(number, link),
  /** With no message, the connection is closed. */
  receive: (number: number, message?: string) => host?.receive(number, message),
};

export type Application = typeof application;
expose(application);

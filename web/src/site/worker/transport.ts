// The transport to the application in this browser's own worker.

import type { Translated } from "../../messages";
import { Problems, type AnswerOf, type Transport } from "../../transport/transport";
import { connect, fromTables } from "./connections";
import { readPhoto } from "./database";
import { startEngine, type Engine } from "./engine";

export interface WorkerTransport extends Transport {
  /** `start` is called each time that this tab gets the data, and its result when it loses them. */
  whileHolding: (start: () => () => void) => () => void;
}

// A photo is named by its content, and its Blob stays on the disk, so its address can be kept.
const photoAddresses = new Map<string, string>();

async function photoAddress(path: string): Promise<string | undefined> {
  const photo = await readPhoto(path).catch(() => undefined);
  if (photo && !photoAddresses.has(path)) photoAddresses.set(path, URL.createObjectURL(photo));
  return photoAddresses.get(path);
}

export function startTransport(): WorkerTransport {
  const whileRunning = startEngine(fromTables);

  async function ask(method: string, request: unknown, link: string) {
    const answered = await new Promise<string>((resolve) => {
      const leave = whileRunning((engine: Engine) => {
        resolve(engine.ask((it) => it.call(method, JSON.stringify(request), link)));
        queueMicrotask(() => leave());
        return () => {};
      });
    });
    const { answer, problems } = JSON.parse(answered) as {
      answer?: unknown;
      problems?: Translated[];
    };
    if (problems) throw new Problems(problems);
    return answer;
  }

  return {
    call: (method, request, link = "") =>
      ask(method, request, link) as Promise<AnswerOf<typeof method>>,
    connect: (link, listeners) => connect(whileRunning, link, listeners),
    whileHolding: (start) => whileRunning(() => start()),
    pictureAddress(game, image) {
      if (image.startsWith("art/")) return `games/${game}/${image}`;
      const path = `sets/${game}/${image}`;
      return photoAddresses.get(path) ?? photoAddress(path);
    },
  };
}

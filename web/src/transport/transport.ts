// The one way in which the page reaches the application, wherever that runs.

import type { Methods, Translated } from "../messages";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type AnswerOf<M extends Method> = Methods[M]["answer"];

export interface Transport {
  /** `link` is the token of a table's link, for a method that its holder may call. */
  call<M extends Method>(method: M, request: RequestOf<M>, link?: string): Promise<AnswerOf<M>>;
}

/** What a refused call throws. */
export class Problems extends Error {
  constructor(readonly lines: Translated[]) {
    super(lines[0]?.en);
  }
}

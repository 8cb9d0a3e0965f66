// The one way in which the page reaches the application, wherever that runs.

import type { Methods, TableMessages, Translated } from "../messages";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type AnswerOf<M extends Method> = Methods[M]["answer"];
export type FromPage = TableMessages["from_page"];
export type ToPage = TableMessages["to_page"];

export interface TableListeners {
  /** Each time that the connection opens, with nothing remembered of the one before. */
  onOpen: () => void;
  onMessage: (message: ToPage) => void;
  /** `unread` if the table hung up on what it was sent, so that sending it again is no use. */
  onLost: (unread: boolean) => void;
}

export interface TableConnection {
  /** It is dropped while the connection is lost. */
  send: (message: FromPage) => void;
  close: () => void;
}

/** A promise while it is looked up, which gives nothing if there is no such picture. */
export type PictureAddress = string | Promise<string | undefined>;

export interface Transport {
  /** `link` is the token of a table's link, for a method that its holder may call. */
  call<M extends Method>(method: M, request: RequestOf<M>, link?: string): Promise<AnswerOf<M>>;
  /** It opens again by itself, until it is closed here or by the table for good. */
  connect(link: string, listeners: TableListeners): TableConnection;
  /** For an <img>. `image` names a built-in drawing or a kept photo. */
  pictureAddress(game: string, image: string): PictureAddress;
}

/** What a refused call throws. */
export class Problems extends Error {
  constructor(readonly lines: Translated[]) {
    super(lines[0]?.en);
  }
}

// The transport to `fudaba serve`.

import type { Translated } from "../messages";
import { ownerToken } from "../parts/owner";
import { openSocket } from "./socket";
import { Problems, type AnswerOf, type Transport } from "./transport";

export const http: Transport = {
  async call(method, request, link = "") {
    const response = await fetch(`_api/call/${method}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        Authorization: `Bearer ${ownerToken()}`,
        "Fudaba-Link": encodeURIComponent(link),
      },
      body: JSON.stringify(request),
    });
    if (response.ok) return (await response.json()) as AnswerOf<typeof method>;
    throw new Problems(((await response.json()) as { problems: Translated[] }).problems);
  },
  connect: openSocket,
  pictureAddress: (game, image) => `_api/games/${game}/${image}`,
};

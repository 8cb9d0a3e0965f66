import { text } from "./language";
import type { Game, Order, Pile, Text } from "./protocol";

const UNREACHABLE = text(
  "Fudaba is not answering. Check that its window is still open, then try again.",
  "Fudaba が応答しません。起動したウィンドウが開いたままか確認して、もう一度お試しください。",
);

class Problems extends Error {
  constructor(readonly lines: Text[]) {
    super(lines[0]?.en);
  }
}

/** What to tell the player about a request that failed. */
export function problemsOf(error: unknown): Text[] {
  return error instanceof Problems ? error.lines : [UNREACHABLE];
}

async function ask<T>(path: string, order?: Order): Promise<T> {
  const response = await fetch(`_api/${path}`, {
    method: order ? "POST" : "GET",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(order),
  });
  const answer = (await response.json()) as T & { problems?: Text[] };
  if (!response.ok) throw new Problems(answer.problems ?? [UNREACHABLE]);
  return answer;
}

export const fetchGames = () => ask<Game[]>("games");
export const fetchDeck = (order: Order, seat: number) => ask<Pile[]>(`deck/${seat}`, order);
export const tablePath = (token: string) => `_api/tables/${encodeURIComponent(token)}`;
export const artPath = (game: string, image: string) => `_api/games/${game}/${encodeURI(image)}`;

export async function openTable(order: Order): Promise<void> {
  const { token } = await ask<{ token: string }>("tables", order);
  location.hash = `#/table/${token}`;
}

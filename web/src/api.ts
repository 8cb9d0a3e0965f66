import { tr } from "./language";
import { ownerToken } from "./parts/owner";
import type { Claim, Game, InviteOrder, Order, Pile, Seated, Text } from "./protocol";

const UNREACHABLE = tr(
  "Fudaba is not answering. Check that its window is still open on the computer that runs it, then try again.",
);

const MOST_MEGABYTES = 20;
const TOO_LARGE = tr("This file is larger than the limit of {most_megabytes} MB", {
  most_megabytes: MOST_MEGABYTES,
});
const DOWNLOAD_MS = 60_000;

class Problems extends Error {
  constructor(readonly lines: Text[]) {
    super(lines[0]?.en);
  }
}

/** What to tell the player about a request that failed. */
export function problemsOf(error: unknown): Text[] {
  return error instanceof Problems ? error.lines : [UNREACHABLE];
}

async function send(path: string, body: unknown, method?: string): Promise<Response> {
  const isFile = body instanceof Blob;
  // The server would hang up in the middle of the upload, and its reason would be lost.
  if (isFile && body.size > MOST_MEGABYTES * 2 ** 20) throw new Problems([TOO_LARGE]);
  const response = await fetch(`_api/${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      Authorization: `Bearer ${ownerToken()}`,
    },
    body: isFile ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  const { problems } = (await response.json()) as { problems?: Text[] };
  throw new Problems(problems ?? [UNREACHABLE]);
}

/** A GET, or with a body a POST. A Blob goes as it is, and any other body as JSON. */
export async function ask<T>(path: string, body?: unknown, method?: string): Promise<T> {
  const answer = await (await send(path, body, method)).text();
  return (answer ? JSON.parse(answer) : undefined) as T;
}

/** The file has the name that the server gives it, unless `fileName` is set. */
export async function download(path: string, body?: unknown, fileName?: string): Promise<void> {
  const response = await send(path, body);
  const given = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = fileName ?? given?.[1] ?? "fudaba";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export const fetchGames = () => ask<Game[]>("games");
export const fetchDeck = (order: Order, seat: number) => ask<Pile[]>(`deck/${seat}`, order);
export const tableRoute = (token: string) => `tables/${encodeURIComponent(token)}`;
export const inviteRoute = (token: string) => `invites/${encodeURIComponent(token)}`;
export const tablePath = (token: string) => `_api/${tableRoute(token)}`;

/** Only a built-in drawing or a kept photo has an address. Any other `image` cell is just text. */
export function artPath(game: string, image: string): string | undefined {
  return /^(art\/[\w-]+\.svg|photos\/\w+\.jpg)$/.test(image)
    ? `_api/games/${game}/${image}`
    : undefined;
}

/** Goes to the seat that a route gives. */
export async function sitDown(path: string, body: Order | InviteOrder | Claim): Promise<void> {
  const { token } = await ask<Seated>(path, body);
  location.hash = `#/table/${token}`;
}

export const openTable = (order: Order) => sitDown("tables", order);

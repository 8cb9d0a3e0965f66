// What the rest of the page uses of games through relays. Their code is fetched only for one.

import { whenWanted } from "../../pages/whenWanted";
import { call } from "../../transport/calls";
import type { RequestOf } from "../../transport/transport";
import type { WorkerTransport } from "../worker/transport";

const screens = () => import("./screens");

export const JoinPage = whenWanted(async () => (await screens()).JoinPage);
export const InvitationSheet = whenWanted(async () => (await screens()).InvitationSheet);
export const Delivery = whenWanted(async () => (await screens()).Delivery);
export const RelayTrouble = whenWanted(async () => (await screens()).RelayTrouble);
export const TableRelays = whenWanted(async () => (await screens()).TableRelays);

/** If the code cannot be fetched, the screens above say so. */
export function carry(token: string): void {
  screens().then(
    (it) => it.carry(token),
    () => {},
  );
}

export const invite = async (terms: RequestOf<"invites.create">) => (await screens()).invite(terms);

/** Messages go on being carried for the games that the player has begun, whatever is on show. */
export function resumeFriends(transport: WorkerTransport): void {
  transport.whileHolding(() => {
    call("friends.listened", {}).then(
      (tokens) => tokens.reverse().forEach(carry),
      () => {},
    );
    return () => {};
  });
}

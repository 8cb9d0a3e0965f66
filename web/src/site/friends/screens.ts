// One download for all of it, so that no part is missing when the signal is lost in a game.

import "./friends.css";

export { carry } from "./couriers";
export { Delivery } from "./Delivery";
export { InvitationSheet, invite } from "./InvitationSheet";
export { JoinPage } from "./JoinPage";
export { RelayTrouble, TableRelays } from "./Relays";

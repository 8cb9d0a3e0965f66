// What the server sends. Every word about the rules arrives in both languages.

export interface Text {
  en: string;
  ja: string;
}

export interface Face {
  reference: string;
  number: string;
  name: Text;
  text: string;
  text_only: boolean;
  image: string;
  invented: boolean;
}

export interface Explained {
  source?: Text;
  ruling?: Text;
}

export interface Rule extends Explained {
  id: string;
  title: Text;
  table?: (Text | string)[][];
}

export interface RuleOption extends Explained {
  name: string;
  rule: string;
  label: Text;
  default: string;
  values?: { value: string; label: Text }[];
  low?: number;
  high?: number;
}

export interface Game {
  name: string;
  title: Text;
  published: Text;
  tagline: Text;
  credit: Text;
  basics: Text[];
  chapters: { title: Text; rules: Rule[] }[];
  options: RuleOption[];
  presets: { label: Text; rules: Record<string, string> }[];
  words: Record<string, Text>;
  cover: Face[];
  lesson: boolean;
  /** Whether its games can be adjusted by hand. */
  adjustable: boolean;
  decks: { id: string; name: Text; about: Text }[];
}

/** `POST tables` (owner) deals this at once, and answers with `Seated`. */
export interface Order {
  game: string;
  /** A saved set's id, or "" for the built-in set. */
  card_set: string;
  decks: [string, string];
  /** A level, or null for a person. Two people share the device; with none, one watches. */
  bots: [string | null, string | null];
  rules: Record<string, string>;
  names?: [string, string];
}

export interface Pile {
  title: Text;
  cards: { face: Face; copies: number }[];
}

export interface Refusal {
  rule: string;
  text: Text;
}

export interface Option {
  move: string;
  card: string | null;
  label: Text;
}

export interface Touch extends Option {
  refusal: Refusal | null;
}

export interface GameEvent {
  kind: string;
  seat: number | null;
  cards: string[];
  number: number;
  word: string;
  text: Text;
}

/** What a viewer knows of a player's hand and deck, in any game. */
export interface Hidden {
  deck_size: number;
  hand_size: number;
  hand: string[];
  on_deck: string[];
  under_deck: string[];
  unseen: string[] | null;
  changes: { stat: string; amount: number; word: string; lasts: string }[];
}

export interface View<Board = unknown> {
  seat: number | null;
  to_move: number | null;
  result: { winner: number | null; rule: string; text: Text } | null;
  /** What a card's effect is asking, and how many cards are still to be picked for it. */
  question: { card: string; text: Text; picks: number } | null;
  options: Option[];
  touches: Record<string, Touch[]>;
  board: Board;
  first_event: number;
  events: GameEvent[];
}

// Tables. Routes are under _api/. One that fails answers `{ problems: Text[] }`, with status 401
// if it is the owner's, 404 if the token is unknown, and 429 if it was asked too often.
//
//   GET    bots                          owner: string[], the bots given to `fudaba serve --bot`
//   POST   tables                        owner: Order -> Seated
//   GET    tables?finished=&page=        owner: GameList
//   DELETE tables/TOKEN                  owner
//   WS     tables/TOKEN                  Said -> Message
//   GET    tables/TOKEN/saved            the saved game; 409 until the game is over
//   POST   tables/TOKEN/deck             a seat, before the deal: DeckChoice -> 204
//   POST   tables/TOKEN/invite           the host, during the game: opens the way back -> 204
//   POST   invites                       owner: InviteOrder -> Seated, the host's seat
//   GET    invites/TOKEN                 Invite. It takes no seat
//   POST   invites/TOKEN/seat            Claim -> Seated; 409 if taken, 403 for a wrong word
//   POST   invites/TOKEN/decks/ROUTE     the deck builder, on the table's cards and rule options
//
// The builder's ROUTE is outline, cards, judge, fill/SECTION, open (a starter), read or write, as
// under decks/GAME/. Nothing is owned there, and `card_set` and `rules` are ignored.
// `GET invites/TOKEN` and the builder take the invite's token while a seat is free, or a seat's.

/** A private link is `#/table/TOKEN`, for a seat and for spectators alike. */
export interface Seated {
  token: string;
}

export interface InviteOrder {
  game: string;
  card_set: string;
  rules: Record<string, string>;
  name: string;
  /** The host's deck, or "" to choose it later. */
  deck: string;
}

/** What is to be played. */
export interface Terms {
  game: string;
  /** The set's name is "" for the built-in one. */
  card_set: { name: string; cards: number; text_only: number };
  /** Every rule option's value. */
  rules: Record<string, string>;
  /** In the host's lobby, the saved decks of this set follow. */
  starters: { id: string; name: Text; about: Text }[];
}

/** An invite's link is `#/invite/TOKEN`. `terms` is null for one who came too late. */
export interface Invite {
  host: string;
  taken: boolean;
  /** Why the host cannot invite that seat's player again, if the game is going on. */
  shut: Text | null;
  terms: Terms | null;
  /** If it leads back to a game in progress, the name of that seat's player. */
  again: string | null;
}

export interface Claim {
  /** At most 30 characters, and it may be empty. */
  name: string;
  /** Chosen on joining, or "" for none. After the deal it is what opens the seat. */
  word: string;
  /** 16 to 64 random characters. Sent again, after a lost answer or a reload, it gets that seat. */
  claim: string;
}

/** A starter's id (for the owner, a saved deck's too), or cards from the builder or `read`. */
export type DeckChoice = (
  { deck: string } | { name: string; sections: Record<string, string[]> }
) & {
  /** The lobby's `version` that it replaces. */
  version?: number;
};

export interface Player {
  /** As typed, or "". */
  name: string;
  bot: string | null;
  /** Whether a page of theirs is connected. The computer always is. */
  present: boolean;
}

/** Against the computer, a friend by link, two on one device, or two computers. */
export type TableKind = "computer" | "friend" | "device" | "watch";

/** A friend's table before the deal. Updates follow on the same socket once both are ready. */
export interface Lobby {
  type: "lobby";
  /** null for a spectator. The host has seat 0. */
  seat: number | null;
  terms: Terms;
  players: (Player & { seated: boolean; has_deck: boolean; ready: boolean })[];
  /** This seat's own. `id` is "" unless it was chosen by id. */
  deck: { id: string; name: Text; sections: Record<string, string[]> } | null;
  /** It changes with this seat's deck, which also clears its confirmation. `ready` names it. */
  version: number;
  /** How often the friend's seat has been freed. `unseat` names it, and so whom it means. */
  freed: number;
  /** The invite's token, for the host while the seat is free. */
  invite: string | null;
  /** The spectators' token. */
  watch: string;
  spectators: number;
}

/** A change by hand, as a saved game holds it. */
export type Adjustment = Record<string, unknown>;

export type Wish =
  | { kind: "take-back" }
  | { kind: "adjust"; adjustment: Adjustment }
  /** With `new_decks`, friends go back to a lobby. Otherwise the same decks are dealt at once. */
  | { kind: "rematch"; new_decks?: boolean };

/** A wish that waits for the other player. A move, or any other entry, ends it. */
export interface Request {
  id: number;
  kind: Wish["kind"];
  /** Who asks. */
  seat: number;
  /** Who asks and what would happen, in this viewer's words. */
  text: Text;
  /** The lines that a take-back would take out of this viewer's log. */
  undone: Text[];
  /** The warning that an adjustment would end the game. */
  ending: Text | null;
  /** The warning: what would be taken back showed a card. */
  showed_card: boolean;
}

export interface Update {
  type: "update";
  /** Counts entries: moves, adjustments, take-backs and a concession. It never goes down. */
  step: number;
  game: string;
  kind: TableKind;
  /** Every rule option's value. */
  rules: Record<string, string>;
  /** The seats that this link plays: none for a spectator, and both on one device. */
  seats: number[];
  players: Player[];
  spectators: number;
  /** The invite's token, for the host while it takes the friend's word. */
  invite: string | null;
  /** How often the host has invited the friend again in this game. */
  reinvited: number;
  /** The tries that are left at the friend's word, or null if there is none. */
  word_tries: number | null;
  /** The spectators' token. */
  watch: string;
  /** A deck's name is null if this viewer may not know it. Text-only cards are of known decks. */
  lineup: { decks: [Text | null, Text | null]; text_only: number };
  /** Why the computer cannot move, until `retry`. With `replay`, a faulty bot has conceded. */
  stuck: { text: Text; replay: boolean } | null;
  /** The time cap cut the computer's latest search short. */
  cut_short: boolean;
  /** What this seat's take-back would undo, and whether any is the opponent's. null for nothing. */
  take_back: { text: Text; theirs_too: boolean; showed_card: boolean } | null;
  request: Request | null;
  /** What became of this seat's latest request, until it next moves or asks. */
  answer: { request: number; text: Text } | null;
  /** This link's token at the rematch, once there is one. */
  rematch: string | null;
  /** After a take-back or a `look`, `first_event` goes back: drop the events from there on. */
  view: View;
  faces: Record<string, Face>;
}

export type Message =
  | Lobby
  | Update
  /** That action has happened, now or before. It follows the update that shows it. */
  | { type: "done"; id: string }
  /** It has not: it was illegal or late, or the disk is full. With no `id`, a limit was met. */
  | ({ type: "refused"; id?: string } & Refusal)
  /** The socket closes next, with code 4404: do not retry. `replay`: it can still be watched. */
  | { type: "closed"; text: Text; replay: boolean }
  | { type: "pong" };

/** It is sent with an `id`, and on one device with the `seat` that held it. Sent again, it happens
 * once. Any other that names a past `step`, `version` or `request` is refused. */
export type Action =
  | { type: "move"; step: number; move: string }
  /** Granted at once against the computer and on one device, unless it would end the game. */
  | ({ type: "ask"; step: number } & Wish)
  /** The one who asked withdraws with `accept: false`. */
  | { type: "answer"; request: number; accept: boolean }
  | { type: "concede" }
  | { type: "name"; name: string }
  | { type: "ready"; version: number; ready: boolean }
  /** Before the deal, the host frees the friend's seat and gets a new invite. */
  | { type: "unseat"; freed: number }
  | { type: "retry" };

/** What a page may say. */
export type Said =
  | Action
  /** The computer moves once a page has shown the step before. Needless between people. */
  | { type: "shown"; step: number }
  /** On one device: whose view to send, and who acts. A connection starts with null, the public. */
  | { type: "look"; seat: number | null }
  /** A phone that slept may hold a dead socket. */
  | { type: "ping" };

/** Any other close is worth retrying. A limit (4429) comes after a `refused` that explains it. */
export const CLOSED_FOR_GOOD = 4404;
export const OVER_A_LIMIT = 4429;

export interface ListedGame {
  /** The owner's own link to it. */
  token: string;
  game: string;
  kind: TableKind;
  status: "lobby" | "playing" | "finished";
  players: { name: string; bot: string | null }[];
  /** The owner's seat, or null on one device and with two computers. */
  seat: number | null;
  decks: [Text | null, Text | null];
  step: number;
  to_move: number | null;
  /** The friend waits for the owner's answer to a request. */
  asked: boolean;
  /** Of a finished game; null for a draw. */
  winner: number | null;
  /** Seconds since 1970. */
  started: number;
  changed: number;
}

/** The latest first. `page` counts from 0. */
export interface GameList {
  games: ListedGame[];
  total: number;
  pages: number;
}

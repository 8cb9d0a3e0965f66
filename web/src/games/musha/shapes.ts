import type { Face, Hidden, Text } from "../../protocol";
import { useTable } from "../../table/context";

export interface MushaFace extends Face {
  attribute: string;
  attribute_name: Text;
  stickered: boolean;
  soul: number;
  prism: boolean;
  unit: string;
  unit_name: Text;
  battle_effect: Text | null;
  special_effect: Text | null;
}

export interface Combo {
  combo: string;
  bonus: number;
  cards: string[];
  placed: number;
  scoring: boolean;
}

/** A player's cards in a battle, and the parts of their total. */
export interface Fought {
  sortie: string[];
  battle: (string | null)[];
  /** What an effect has made the attribute of each area's card, or "". */
  attributes: string[];
  effects: number;
  total: number;
  combos: Combo[];
}

export interface MushaPlayer extends Hidden, Fought {
  discard: string[];
  wins: number;
  done: boolean;
}

export interface MushaBoard {
  turn: number;
  turn_player: number;
  phase: "deploy" | "battle" | "refill";
  area: number;
  ties: number;
  wins_needed: number;
  players: [MushaPlayer, MushaPlayer];
  /** The battle just fought, through the refill. */
  counted: [Fought, Fought] | null;
}

export const AREAS = ["east", "west", "south", "north"];

export const useMushaTable = () => useTable<MushaBoard, MushaFace>();

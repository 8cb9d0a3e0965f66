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

export interface MushaPlayer extends Hidden {
  sortie: string[];
  battle: (string | null)[];
  discard: string[];
  wins: number;
  /** What an effect has made the attribute of each area's card, or "". */
  attributes: string[];
  done: boolean;
  effects: number;
  total: number;
  combos: Combo[];
}

export interface MushaBoard {
  turn: number;
  turn_player: number;
  phase: "deploy" | "battle" | "refill";
  area: number;
  ties: number;
  wins_needed: number;
  players: [MushaPlayer, MushaPlayer];
}

export const AREAS = ["east", "west", "south", "north"];

export const useMushaTable = () => useTable<MushaBoard, MushaFace>();

import type { Face, Hidden, Text } from "../../protocol";
import { useTable } from "../../table/context";

export type Mark = "rock" | "scissors" | "paper";

export interface DkFace extends Face {
  type: "character" | "technique" | "guard" | "support";
  power?: number;
  hand?: number;
  speed?: number;
  mark?: Mark;
  damage?: number;
  blocks?: Mark[];
  items: Text[];
  needs: Text | null;
  effect: Text | null;
}

export interface DkPlayer extends Hidden {
  character: string;
  power: number;
  speed: number;
  boost: number;
  passes: number;
  played: string[];
  trash: string[];
  character_trash: string[];
  characters: string[] | null;
  order_known: boolean;
}

export interface DkBoard {
  round: number;
  chain: number;
  mark: Mark | null;
  incoming: number;
  players: [DkPlayer, DkPlayer];
}

export const useDkTable = () => useTable<DkBoard, DkFace>();

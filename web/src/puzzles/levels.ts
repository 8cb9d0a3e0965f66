import { tr } from "../language";

const NAMES = [
  tr("Easy", { context: "puzzle" }),
  tr("Medium", { context: "puzzle" }),
  tr("Hard", { context: "puzzle" }),
];

export const levelName = (level: number) => NAMES[level - 1]!;
export const stars = (level: number) => "★".repeat(level).padEnd(NAMES.length, "☆");

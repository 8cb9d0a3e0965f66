import { text } from "./language";
import type { Text } from "./protocol";

export const LEVELS: Record<string, Text> = {
  easy: text("Easy", "やさしい"),
  normal: text("Normal", "ふつう"),
  hard: text("Hard", "つよい"),
};

import { tr } from "./language";
import type { Text } from "./protocol";

export const LEVELS: Record<string, Text> = {
  easy: tr("Easy"),
  normal: tr("Normal"),
  hard: tr("Hard"),
};

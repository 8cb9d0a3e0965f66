import { tr } from "./language";
import type { Translated } from "./messages";

export const LEVELS: Record<string, Translated> = {
  easy: tr("Easy"),
  normal: tr("Normal"),
  hard: tr("Hard"),
};

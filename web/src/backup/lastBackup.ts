import { keep, recall } from "../parts/storage";

const KEY = "last backup";

/** When this browser last saved a backup, in seconds since 1970, or 0 if it never has. */
export const lastBackup = (): number => Number(recall(KEY)) || 0;

export function noteBackup(seconds: number): void {
  keep(KEY, String(seconds));
}

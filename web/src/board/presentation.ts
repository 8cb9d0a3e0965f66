import type { ComponentType } from "preact";
import type { Face, Text, View } from "../protocol";

/** How one game looks. Each folder under games/ exports one as `presentation` from its index. */
export interface Presentation {
  /** The card's colour class, its marks over the picture, and the lines under its name. */
  frame: (face: Face) => string;
  Marks: ComponentType<{ face: Face }>;
  Lines: ComponentType<{ face: Face }>;
  /** The card's main values, for a screen reader. */
  describe: (face: Face) => Text;
  Board: ComponentType;
  /** What is being asked of the seat to move. */
  prompt: (view: View) => Text;
  /** Kinds of event that start a part of the log, that deserve a longer look, and that are routine. */
  headings: string[];
  lingering: string[];
  routine: string[];
}

const modules = import.meta.glob<{ presentation: Presentation }>("../games/*/index.tsx", {
  eager: true,
});

export function presentationOf(game: string): Presentation {
  const module = modules[`../games/${game}/index.tsx`];
  if (!module) throw new Error(`no board for the game ${game}`);
  return module.presentation;
}

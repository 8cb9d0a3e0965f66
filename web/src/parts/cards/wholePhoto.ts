import "./photo.css";
import { useState } from "preact/hooks";

const UPRIGHT = 1.1; // a photo this much taller than wide is of a whole card

/** What has loaded so far, so that a card that moves is drawn right at once. */
const wide = new Set<string>();

/** The class of a face with this `image` cell, and the listener that learns its photo's shape. */
export function usePhotoShape(image: string) {
  const [, redraw] = useState(0);
  function learn({ target, type }: Event) {
    const { naturalWidth, naturalHeight } = target as HTMLImageElement;
    if (type === "load" && naturalHeight >= naturalWidth * UPRIGHT) wide.delete(image);
    else wide.add(image); // one that is missing leaves room for the name too
    redraw((count) => count + 1);
  }
  const isPhoto = image.startsWith("photos/");
  return {
    shape: !isPhoto ? "" : wide.has(image) ? "photo" : "photo whole",
    listeners: isPhoto ? { onLoadCapture: learn, onErrorCapture: learn } : {},
  };
}

import { useEffect, useRef } from "preact/hooks";
import type { Quad } from "./grid";
import { straighten } from "./straighten";

const SIDE = 260;
const AT_REST_MS = 120;

interface Props {
  photo: HTMLImageElement;
  pocket: Quad;
  turns: number;
}

/** A small copy of what will be cut out. It waits until the corners rest. */
export function Straightened({ photo, pocket, turns }: Props) {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const draw = () => box.current?.replaceChildren(straighten(photo, pocket, turns, SIDE));
    const timer = setTimeout(draw, AT_REST_MS);
    return () => clearTimeout(timer);
  }, [photo, pocket.join(), turns]);
  return <span class="straightened" ref={box} />;
}

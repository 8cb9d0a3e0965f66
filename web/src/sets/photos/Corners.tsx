import "./photos.css";
import { useRef, useState } from "preact/hooks";
import { tr, useWords } from "../../language";
import { type Grid, isConvex, pocketsOf, type Point, type Quad } from "./grid";

const NAMES = [
  tr("Top left corner"),
  tr("Top right corner"),
  tr("Bottom right corner"),
  tr("Bottom left corner"),
];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEP = 0.002;
const SHIFT_STEP = 0.02;

interface Props {
  photo: HTMLImageElement;
  grid: Grid;
  skipped?: number[];
  onChange: (grid: Grid) => void;
  onPocket?: (place: number) => void;
}

/** A photo under a grid whose corners move by finger, mouse or arrow keys. */
export function Corners({ photo, grid, skipped = [], onChange, onPocket }: Props) {
  const { say } = useWords();
  const frame = useRef<HTMLDivElement>(null);
  /** From the pointer to its corner, so that the corner does not jump under the finger. */
  const grip = useRef<Point>(undefined);
  const [moving, setMoving] = useState<number>();

  function move(corner: number, to: Point) {
    const inside = to.map((it) => Math.min(1, Math.max(0, it)));
    const corners = grid.corners.map((it, place) => (place === corner ? inside : it)) as Quad;
    if (isConvex(corners)) onChange({ ...grid, corners });
  }

  function pointed({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = frame.current!.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  function letGo() {
    grip.current = undefined;
    setMoving(undefined);
  }

  const handle = ([x, y]: Point, corner: number) => (
    <button
      type="button"
      class="corner"
      aria-label={say(NAMES[corner]!)}
      style={{ left: percent(x), top: percent(y) }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = [x - pointed(event)[0], y - pointed(event)[1]];
        setMoving(corner);
      }}
      onPointerMove={(event) => {
        const [from, at] = [grip.current, pointed(event)];
        if (from && corner === moving) move(corner, [at[0] + from[0], at[1] + from[1]]);
      }}
      onLostPointerCapture={letGo}
      onBlur={() => grip.current ?? letGo()}
      onKeyDown={(event) => {
        const [way, step] = [ARROWS[event.key], event.shiftKey ? SHIFT_STEP : KEY_STEP];
        if (!way) return;
        event.preventDefault();
        setMoving(corner);
        move(corner, [x + way[0] * step, y + way[1] * step]);
      }}
    />
  );

  return (
    <div class="corners" style={{ "--shape": photo.naturalWidth / photo.naturalHeight }}>
      <div ref={frame}>
        <img src={photo.src} alt="" draggable={false} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {pocketsOf(grid)
            .flat()
            .map((pocket, place) => (
              <polygon
                class={skipped.includes(place) ? "skipped" : ""}
                points={pocket.join(" ")}
                onClick={() => onPocket?.(place)}
              />
            ))}
        </svg>
        {moving !== undefined && <Magnifier source={photo.src} at={grid.corners[moving]!} />}
        {grid.corners.map(handle)}
      </div>
    </div>
  );
}

const percent = (share: number) => `${share * 100}%`;

/** A finger hides the corner that it moves. */
function Magnifier({ source, at: [x, y] }: { source: string; at: Point }) {
  return (
    <span class="magnifier">
      <img src={source} alt="" style={{ translate: `${percent(-x)} ${percent(-y)}` }} />
    </span>
  );
}

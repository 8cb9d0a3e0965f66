import { perspective, type Point, type Quad, turned } from "./grid";
import { KEPT_SIDE, whiteCanvas } from "./images";

const CARD_SHAPE = 64 / 88;

/** The upright card in `pocket` as if seen from straight above, and then turned. */
export function straighten(photo: HTMLImageElement, pocket: Quad, turns = 0, most = KEPT_SIDE) {
  const quad = pocket.map(([x, y]) => [x * photo.naturalWidth, y * photo.naturalHeight]) as Quad;
  const side = (from: number) => distance(quad[from]!, quad[(from + 1) % 4]!);
  const seen = Math.max(side(1), side(3), side(0) / CARD_SHAPE, side(2) / CARD_SHAPE);
  const long = Math.min(most, seen);
  const pen =
    turns % 2 ? whiteCanvas(long, long * CARD_SHAPE) : whiteCanvas(long * CARD_SHAPE, long);
  const { pixels, within } = cutOut(photo, quad, long / seen);
  const straight = pen.createImageData(pen.canvas.width, pen.canvas.height);
  resample(pixels, turned(within, turns), straight);
  pen.putImageData(straight, 0, 0);
  return pen.canvas;
}

const distance = ([x1, y1]: Point, [x2, y2]: Point) => Math.hypot(x2 - x1, y2 - y1);

/** The browser shrinks the part around the card, since sampling a large photo makes print jagged. */
function cutOut(photo: HTMLImageElement, quad: Quad, scale: number) {
  const [xs, ys] = [quad.map(([x]) => x * scale), quad.map(([, y]) => y * scale)];
  const [left, top] = [Math.floor(Math.min(...xs)) - 1, Math.floor(Math.min(...ys)) - 1];
  const pen = whiteCanvas(Math.max(...xs) - left + 2, Math.max(...ys) - top + 2);
  pen.drawImage(photo, -left, -top, photo.naturalWidth * scale, photo.naturalHeight * scale);
  const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  pen.canvas.width = 0;
  return { pixels, within: xs.map((x, corner) => [x - left, ys[corner]! - top]) as Quad };
}

/** Each pixel is a blend of the four nearest to where the camera saw it. */
function resample(from: ImageData, quad: Quad, { data, width, height }: ImageData) {
  const [at, source, line] = [perspective(quad), from.data, from.width * 4];
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const seen = at((column + 0.5) / width, (row + 0.5) / height);
      const x = seen[0] - 0.5;
      const y = seen[1] - 0.5;
      const right = x - Math.floor(x);
      const down = y - Math.floor(y);
      const first = Math.floor(y) * line + Math.floor(x) * 4;
      for (let it = first; it < first + 3; it++) {
        const upper = source[it]! * (1 - right) + source[it + 4]! * right;
        const lower = source[it + line]! * (1 - right) + source[it + line + 4]! * right;
        data[to++] = upper * (1 - down) + lower * down;
      }
      data[to++] = 255;
    }
  }
}

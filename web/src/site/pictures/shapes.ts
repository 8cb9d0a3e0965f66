// Draws a printout's shapes, which formats/pdf/drawing.py describes.

import type { DrawnPanel, DrawnPicture, DrawnWords, Printout } from "../../messages";

type Pen = OffscreenCanvasRenderingContext2D;

const DOTS_PER_MM = 400 / 25.4;
const LETTERED_AT = 100; // pixels: at small sizes, a browser rounds each letter's width

/** A white canvas, measured in millimetres from its bottom left corner. */
export function newSheet(width: number, height: number): Pen {
  const [across, down] = [Math.ceil(width * DOTS_PER_MM), Math.ceil(height * DOTS_PER_MM)];
  const pen = new OffscreenCanvas(across, down).getContext("2d")!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, across, down);
  pen.imageSmoothingQuality = "high";
  pen.setTransform(across / width, 0, 0, -down / height, 0, down);
  return pen;
}

export async function drawFace(printout: Printout, shapes: Printout["faces"][number]) {
  const pen = newSheet(...printout.card);
  pen.scale(printout.face_unit, printout.face_unit);
  for (const shape of shapes) {
    pen.save();
    if (shape.type === "panel") drawPanel(pen, shape);
    else if (shape.type === "words") drawWords(pen, printout.font, shape);
    else await drawPicture(pen, shape);
    pen.restore();
  }
  return pen.canvas;
}

function drawPanel(pen: Pen, { box, fill, radius, edge, edge_width }: DrawnPanel) {
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fillStyle = fill;
  pen.fill();
  if (!edge) return;
  pen.strokeStyle = edge;
  pen.lineWidth = edge_width;
  pen.stroke();
}

export function drawWords(pen: Pen, font: string, words: DrawnWords) {
  const { text, x, y, width, size, colour, outline } = words;
  const scale = size / LETTERED_AT;
  pen.transform(scale, 0, 0, -scale, x, y);
  pen.font = `${LETTERED_AT}px ${font}`;
  pen.fillStyle = pen.strokeStyle = colour;
  pen.fillText(text, 0, 0, width / scale);
  if (!outline) return;
  pen.lineWidth = outline / scale;
  pen.strokeText(text, 0, 0, width / scale);
}

async function drawPicture(pen: Pen, { content, box: [x, y, width, height] }: DrawnPicture) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const isSvg = content.startsWith(btoa("<sv"));
  const image = new Image();
  image.src = URL.createObjectURL(isSvg ? covering(bytes, width, height) : new Blob([bytes]));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  pen.transform(1, 0, 0, -1, x, y + height);
  pen.drawImage(image, 0, 0, width, height);
}

/** The drawing with a size of its own, without which browsers differ in how they scale it. */
function covering(bytes: Uint8Array, width: number, height: number): Blob {
  const type = "image/svg+xml";
  const svg = new DOMParser().parseFromString(new TextDecoder().decode(bytes), type);
  svg.documentElement.setAttribute("width", String(Math.ceil(width * DOTS_PER_MM)));
  svg.documentElement.setAttribute("height", String(Math.ceil(height * DOTS_PER_MM)));
  svg.documentElement.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return new Blob([new XMLSerializer().serializeToString(svg)], { type });
}

// A printout as a PDF. Each face is a picture, so that the device's own fonts can letter it.

import { jsPDF } from "jspdf";
import type { DrawnWords, Printout } from "../../messages";
import { drawFace, drawWords, newSheet } from "./shapes";

const QUALITY = 0.9;

/** In base64, as the desktop sends its own. */
export async function pdfOf(printout: Printout): Promise<string> {
  const { paper, card, faces, pages } = printout;
  const pdf = new jsPDF({ unit: "mm", format: paper, compress: true, putOnlyUsedFonts: true });
  pdf.setDocumentProperties({ title: printout.title, creator: "Fudaba" });
  pdf.setLanguage(printout.language as "ja" | "en");
  pdf.viewerPreferences({ PrintScaling: "None" }); // or viewers shrink it to fit
  const pictures = [];
  for (const shapes of faces) pictures.push(await jpegOf(await drawFace(printout, shapes)));

  const fromTop = (y: number) => paper[1] - y;
  for (const [number, { cards, lines, caption }] of pages.entries()) {
    if (number) pdf.addPage();
    for (const [face, x, y] of cards)
      pdf.addImage(pictures[face]!, "JPEG", x, fromTop(y + card[1]), ...card, `card${face}`);
    const { canvas, left, bottom, width, height } = drawCaption(printout, caption);
    const words = await jpegOf(canvas);
    pdf.addImage(words, "JPEG", left, fromTop(bottom + height), width, height, `page${number}`);
    pdf.setLineWidth(printout.line_width);
    for (const [x1, y1, x2, y2] of lines) pdf.line(x1, fromTop(y1), x2, fromTop(y2));
  }
  return btoa(pdf.output());
}

function drawCaption({ font, captions_turned: turned }: Printout, words: DrawnWords) {
  const [below, thickness] = [words.size * 0.35, words.size * 1.4];
  const [width, height] = turned ? [thickness, words.width] : [words.width, thickness];
  const pen = newSheet(width, height);
  if (turned) pen.transform(0, -1, 1, 0, 0, height);
  drawWords(pen, font, { ...words, x: 0, y: below });
  const [left, bottom] = turned ? [words.x - below, words.y - height] : [words.x, words.y - below];
  return { canvas: pen.canvas, left, bottom, width, height };
}

async function jpegOf(canvas: OffscreenCanvas): Promise<Uint8Array> {
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  canvas.width = 0; // Safari frees a canvas late, and allows few at once
  return new Uint8Array(await jpeg.arrayBuffer());
}

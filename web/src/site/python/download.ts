/** Every script of the site is in assets/ too. */
export const addressOf = (file: SiteFile) => new URL(/* @vite-ignore */ file.name, import.meta.url);

export async function request(file: SiteFile): Promise<Response> {
  const response = await fetch(addressOf(file));
  if (!response.ok) throw new Error(`${file.name} could not be fetched (${response.status})`);
  return response;
}

/** It fails on any other file, such as a hotel's sign-in page. */
export async function readWhole(
  file: SiteFile,
  response: Response,
  onPiece: (piece: Uint8Array<ArrayBuffer>) => void,
): Promise<void> {
  const reader = response.body!.getReader();
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    onPiece(piece.value);
  }
  if (size !== file.size) throw new Error(`${file.name} has ${size} bytes, not ${file.size}`);
}

// A backup or a set file on its way to the page that opens it, from a button, a drop or the system.

const OURS = /\.(fudaba|zip)$/i;

let chosen: File | undefined;
let listener: ((file: File) => void) | undefined;

export const isOurs = (file: File) => OURS.test(file.name);

export function openFile(file: File): void {
  if (listener) return listener(file);
  chosen = file;
  location.hash = "#/open";
}

/** Gives the file that is waiting, and any later one. Returns how to stop. */
export function onChosenFile(listen: (file: File) => void): () => void {
  if (chosen) listen(chosen);
  [chosen, listener] = [undefined, listen];
  return () => (listener = undefined);
}

interface Launch {
  files: FileSystemFileHandle[];
}

export function listenForFiles(): void {
  // A file button takes a drop by itself.
  const isFree = ({ dataTransfer, defaultPrevented, target }: DragEvent) =>
    dataTransfer?.types.includes("Files") &&
    !defaultPrevented &&
    !(target instanceof HTMLInputElement && target.type === "file");
  window.addEventListener("dragover", (event) => isFree(event) && event.preventDefault());
  window.addEventListener("drop", (event) => {
    if (!isFree(event)) return;
    event.preventDefault(); // or the browser would leave the page for the file
    const file = [...(event.dataTransfer?.files ?? [])].find(isOurs);
    if (file) openFile(file);
  });
  // The installed app is started with the file that was double-clicked.
  const { launchQueue } = window as {
    launchQueue?: { setConsumer(it: (it: Launch) => void): void };
  };
  launchQueue?.setConsumer(({ files }) => void files[0]?.getFile().then(openFile));
}

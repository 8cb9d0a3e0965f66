// The application holds an opened file only in memory, which on the site a reload empties. So the
// tab keeps the last one, and opens it again.
import { call } from "../transport/calls";

const KEY = "opened file";
let tried = false;

/** The file's handle. */
export async function openFile(content: string) {
  const handle = await call("replays.open_file", { content });
  try {
    sessionStorage.setItem(KEY, `${handle} ${content}`);
  } catch {
    // It is too large to keep, and after a reload the page asks for it.
  }
  return handle;
}

/** Moves to the file's new handle, at the same step. It is tried once, so that it cannot loop. */
export async function reopenFile(handle: string) {
  if (tried) return;
  tried = true;
  const [kept, content] = sessionStorage.getItem(KEY)?.split(" ") ?? [];
  if (kept !== handle || !content) return;
  const next = await openFile(content);
  location.replace(location.hash.replace(handle, next));
}

import { tr } from "../../language";
import type { Translated } from "../../messages";
import { problemsOf } from "../../transport/calls";

/** What was wrong with any of the files, by name. One bad file does not stop the others. */
export async function eachFile(files: File[], use: (file: File) => Promise<unknown>) {
  const refused: Translated[] = [];
  for (const file of files) {
    await use(file).catch((error) => {
      for (const problem of problemsOf(error))
        refused.push(tr("{name}: {problem}", { name: file.name, problem }));
    });
  }
  return refused;
}

import { useState } from "preact/hooks";
import { useWords } from "../../language";
import type { Translated } from "../../messages";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { call } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { FileButton } from "../parts/FileButton";
import { eachFile } from "./eachFile";
import { PICTURES, photoOf } from "./images";

interface Props {
  which: { game: string; card_set: string };
  onChange: () => void;
  onClose: () => void;
}

export function NamedPhotos({ which, onChange, onClose }: Props) {
  const { t } = useWords();
  const { run } = useAction();
  const [done, setDone] = useState<{ added: number; of: number }>();
  const [refused, setRefused] = useState<Translated[]>([]);
  async function add(files: File[]) {
    let added = 0;
    setDone({ added, of: files.length });
    const problems = await eachFile(files, async (file) => {
      const picture = await photoOf(file);
      await call("photos.add_by_name", { ...which, file_name: file.name, picture });
      setDone({ added: ++added, of: files.length });
    });
    setRefused(problems);
    onChange();
  }
  return (
    <Dialog title={t("Add photos")} onClose={onClose}>
      <p>
        {t(
          "Each file goes to the card that it is named after: by number (12.jpg), by name, or as in the sheet's image column.",
        )}
      </p>
      <FileButton kind="primary" accept={PICTURES} multiple onFiles={(it) => run(() => add(it))}>
        {t("Choose photos")}
      </FileButton>
      <p role="status">{done && t("Added {added} of {of}.", { added: done.added, of: done.of })}</p>
      <ProblemList problems={refused} />
    </Dialog>
  );
}

import "../sets/sets.css";
import "./backup.css";
import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import type { Translated } from "../messages";
import { FileButton } from "../sets/parts/FileButton";
import { LongList } from "../sets/parts/LongList";
import { openFile } from "./chosenFile";

/** With no `share`, it only shows that work goes on. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <label class="labelled file-progress" aria-live="polite">
      {label}
      {share === undefined ? <progress key="busy" /> : <progress value={share} />}
    </label>
  );
}

export function Lines({ of, kind }: { of: Translated[]; kind?: string }) {
  const { say } = useWords();
  return <LongList of={of} show={(line) => <p class={kind}>{say(line)}</p>} />;
}

/** It names no kind of file, since an iPhone then greys out every `.fudaba` file. */
export function OpenButton({ kind, children }: { kind?: string; children: ComponentChildren }) {
  return (
    <FileButton kind={kind} accept="" onFiles={([file]) => openFile(file!)}>
      {children}
    </FileButton>
  );
}

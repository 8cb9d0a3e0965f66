import type { ComponentChildren } from "preact";

interface FileProps {
  kind?: string;
  accept: string;
  multiple?: boolean;
  capture?: "environment";
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ kind = "", onFiles, children, ...input }: FileProps) {
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // so that the same file can be chosen again
    if (files.length) onFiles(files);
  }
  return (
    <label class={`button file-button ${kind}`}>
      {children}
      <input type="file" {...input} onChange={chosen} />
    </label>
  );
}

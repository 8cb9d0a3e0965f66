import type { ComponentChildren } from "preact";

const IME_KEY = 229; // Safari ends the composition before its Enter, and says so only by this

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY;
}

interface Props {
  kind?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form that the Enter which confirms Japanese input does not submit. */
export function Form({ kind = "stack", onSubmit, children }: Props) {
  function holdBack(event: KeyboardEvent) {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  }
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class={kind} autocomplete="off" onKeyDown={holdBack} onSubmit={submit}>
      {children}
    </form>
  );
}

import { useWords } from "../../language";

interface Props {
  of: string;
  count: number;
  most?: number;
  onStep: (step: 1 | -1) => void;
}

/** The buttons stay focusable at their limits, so that the keyboard never loses its place. */
export function Stepper({ of, count, most = Infinity, onStep }: Props) {
  const { t } = useWords();
  return (
    <span class="stepper" role="group" aria-label={of}>
      <button
        class="fewer"
        aria-label={t("One fewer: {of}", { of })}
        aria-disabled={count === 0}
        onClick={() => count > 0 && onStep(-1)}
      >
        −
      </button>
      <output class={count ? "nonzero" : ""}>{count}</output>
      <button
        class="more"
        aria-label={t("One more: {of}", { of })}
        aria-disabled={count >= most}
        onClick={() => count < most && onStep(1)}
      >
        +
      </button>
    </span>
  );
}

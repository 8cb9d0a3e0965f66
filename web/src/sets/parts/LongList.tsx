import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../language";

const AT_FIRST = 20;

/** A list that may be thousands long, shown a part at a time. */
export function LongList<T>({ of, show }: { of: T[]; show: (item: T) => ComponentChildren }) {
  const { t } = useWords();
  const [count, setCount] = useState(AT_FIRST);
  const rest = of.length - count;
  return (
    <>
      {of.slice(0, count).map(show)}
      {rest > 0 && (
        <button type="button" onClick={() => setCount(count * 4)}>
          {t("Show more ({rest} left)", { rest })}
        </button>
      )}
    </>
  );
}

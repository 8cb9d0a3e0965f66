import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { useWords } from "../../language";
import { Page } from "../../pages/Page";

/** A view of the right shape can still be nonsense, such as one with a card that the set lacks. */
export function FromOtherDevice({ step, children }: { step: number; children: ComponentChildren }) {
  const { t } = useWords();
  const [error, forget] = useErrorBoundary((it) => reportError(it)) as [unknown, () => void];
  useEffect(forget, [step]);
  if (!error) return <>{children}</>;
  return (
    <Page>
      <p class="sheet" role="alert">
        {t("This position cannot be shown. Your friend may have another version of Fudaba.")}
      </p>
    </Page>
  );
}

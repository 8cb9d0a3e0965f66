import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import { Page } from "./Page";

/** A screen whose code is fetched when it is first shown. */
export function whenWanted<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Screen: ComponentType<Props> | undefined;
  return function Wanted(props: Props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Screen) return;
      load().then(
        (loaded) => ((Screen = loaded), setOutcome("loaded")),
        () => setOutcome("failed"),
      );
    }, []);
    if (Screen) return <Screen {...props} />;
    return outcome === "failed" ? <NotFetched /> : null;
  };
}

function NotFetched() {
  const { t } = useWords();
  // A browser remembers a script that failed, until the page is loaded again.
  return (
    <Page>
      <section class="sheet stack" role="alert">
        <p>{t("The download failed. Check your connection, then try again.")}</p>
        <button class="primary" name="retry" onClick={() => location.reload()}>
          {t("Try again")}
        </button>
      </section>
    </Page>
  );
}

import { useWords } from "../language";
import { OwnerOnly } from "../pages/OwnerOnly";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { contentOf } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { openFile } from "./openedFile";

export function OpenFile() {
  const { t } = useWords();
  const { run, busy, problems } = useAction();
  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    run(async () => {
      try {
        location.hash = `#/replay/${await openFile(await contentOf(file))}`;
      } finally {
        input.value = ""; // so that the same file can be chosen again
      }
    });
  }
  return (
    <OwnerOnly game="">
      <Page>
        <div class="sheet stack">
          <h1>{t("Open a saved game")}</h1>
          <p>
            {t(
              "Choose a file that was downloaded from a replay, here or on a friend's Fudaba. It holds its own cards, and is not changed.",
            )}
          </p>
          <label class="button primary choose-saved" aria-busy={busy}>
            {busy ? t("Opening…") : t("Choose a file")}
            <input type="file" onChange={(event) => open(event.currentTarget)} />
          </label>
          <ProblemList problems={problems} />
        </div>
      </Page>
    </OwnerOnly>
  );
}

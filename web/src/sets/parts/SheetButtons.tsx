import { useWords } from "../../language";
import { ProblemList } from "../../parts/ProblemList";
import { call, download } from "../../transport/calls";
import { useAction } from "../../transport/hooks";

/** Downloads a set, or with none the template. */
export function SheetButtons({ game, set }: { game: string; set?: string }) {
  const { language } = useWords();
  const { run, busy, problems } = useAction();
  const sheet = (kind: "xlsx" | "csv") =>
    set
      ? call("sets.export", { game, card_set: set, kind, language })
      : call("sets.template", { game, kind, language });
  const save = (kind: "xlsx" | "csv") => run(() => sheet(kind).then(download));
  return (
    <>
      <div class="row">
        <button aria-disabled={busy} onClick={() => save("xlsx")}>
          Excel (.xlsx)
        </button>
        <button aria-disabled={busy} onClick={() => save("csv")}>
          CSV
        </button>
      </div>
      <ProblemList problems={problems} />
    </>
  );
}

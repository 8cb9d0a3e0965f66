import "./history.css";
import { useState } from "preact/hooks";
import { useWords } from "../language";
import { Page } from "../pages/Page";
import { useCall } from "../transport/hooks";
import { ProblemList } from "../parts/ProblemList";
import type { GameInfo } from "../messages";
import { Listed } from "./Listed";
import { useNews } from "./news";

function useList(finished: boolean, page: number) {
  const list = useCall("tables.list", { finished, page });
  useNews(list.refresh);
  return list;
}

/** The owner's games, in progress and finished. */
export function History({ games }: { games: GameInfo[] }) {
  const { t } = useWords();
  return (
    <Page>
      <div class="row history-heading">
        <h1>{t("Your games")}</h1>
        <a class="button" href="#/replay">
          {t("Open a saved game file")}
        </a>
      </div>
      <Part games={games} finished={false} />
      <Part games={games} finished />
    </Page>
  );
}

function Part({ games, finished }: { games: GameInfo[]; finished: boolean }) {
  const { t } = useWords();
  const [page, setPage] = useState(0);
  const { answer: list, problems, refresh } = useList(finished, page);
  function afterDeleting() {
    if (page > 0 && list?.games.length === 1) setPage(page - 1);
    else refresh();
  }
  const turn = (to: number, label: string) => {
    const usable = to >= 0 && to < list!.pages;
    return (
      <button aria-disabled={!usable} onClick={() => usable && setPage(to)}>
        {label}
      </button>
    );
  };
  return (
    <section class={finished ? "stack finished" : "stack unfinished"}>
      <h2>
        {finished ? t("Finished") : t("In progress")} {list && `(${list.total})`}
      </h2>
      <ProblemList problems={problems} />
      {list?.total === 0 && <p class="muted">{t("None.")}</p>}
      <ul class="history">
        {list?.games.map((it) => (
          <Listed key={it.token} games={games} listed={it} onDeleted={afterDeleting} />
        ))}
      </ul>
      {list && list.pages > 1 && (
        <nav class="row history-heading">
          {turn(page - 1, t("Newer"))}
          {page + 1} / {list.pages}
          {turn(page + 1, t("Older"))}
        </nav>
      )}
    </section>
  );
}

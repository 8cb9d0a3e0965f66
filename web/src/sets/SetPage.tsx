import { useState } from "preact/hooks";
import { ask } from "../api";
import { keep, recall } from "../decks/kept";
import { useWords } from "../language";
import { useAction, useAnswer } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import { Editor } from "./Editor";
import { EntryCard, tallyOf, titleOf } from "./pieces";
import { SetTools } from "./SetTools";
import type { Cells, Column, Entry, Listing } from "./shapes";

interface Props {
  game: string;
  id: string;
  columns: Column[];
  editing: boolean;
}

export function SetPage({ game, id, columns, editing }: Props) {
  const { say, t } = useWords();
  const base = `sets/${game}/${id}`;
  const [search, setSearch] = useState({ words: "", drafts: false, page: 0 });
  const { answer, problems, refresh } = useAnswer<Listing>(`${base}/cards`, search);
  // The address does not say which card is open, and a reload must come back to it.
  const [opened, setOpened] = useState(() => recall<Entry>(`${base}/opened`));
  const [removed, setRemoved] = useState<Cells>();
  const undoing = useAction();
  if (!answer) return <ProblemList problems={problems} />;
  const { set, cards, page, pages } = answer;

  function open(entry?: Entry) {
    setOpened(entry);
    keep(`${base}/opened`, entry);
    setRemoved(undefined);
    location.hash = `#/${base}/card`;
  }

  if (editing) {
    const place = cards.findIndex(
      ({ cells }) => opened && titleOf(cells) === titleOf(opened.cells),
    );
    const following = place < 0 ? undefined : cards[place + 1];
    return (
      <Editor
        {...{ game, columns, set }}
        key={opened}
        entry={opened}
        firstNumber={answer.next_number}
        onSaved={refresh}
        onNext={following && (() => open(following))}
        onRemoved={setRemoved}
      />
    );
  }

  const turn = (to: number) => {
    if (to < 0 || to >= pages) return;
    setSearch({ ...search, page: to });
    document.querySelector(".finding")?.scrollIntoView();
  };
  async function undo() {
    await ask(`${base}/card`, { cells: removed }, "PUT");
    setRemoved(undefined);
    refresh();
  }

  return (
    <>
      <div>
        <a class="button quiet back" href={`#/sets/${game}`}>
          ‹ {t("Your cards", "自分のカード")}
        </a>
        <h1>{set.name}</h1>
        <p class="muted tally">{say(tallyOf(set))}</p>
      </div>
      <div class="ways of-set">
        <button class="primary" onClick={() => open()}>
          {t("Add cards", "カードを追加")}
        </button>
        <a class="button" href={`#/decks/${game}/${id}`}>
          {t("Build a deck", "デッキを組む")}
        </a>
        <a class="button" href={`#/play/${game}/${id}`}>
          {t("Play", "あそぶ")}
        </a>
      </div>
      <SetTools game={game} set={set} onChange={refresh} />
      <ProblemList problems={[...problems, ...undoing.problems]} />
      {removed && (
        <div class="sheet about" role="status">
          <p>{t(`Removed ${titleOf(removed)}.`, `${titleOf(removed)} を削除しました。`)}</p>
          <button onClick={() => undoing.run(undo)}>{t("Undo", "元に戻す")}</button>
        </div>
      )}
      <div class="finding">
        <input
          type="search"
          maxLength={200}
          aria-label={t("Search", "検索")}
          placeholder={t("Search", "検索")}
          value={search.words}
          onInput={(it) => setSearch({ ...search, words: it.currentTarget.value, page: 0 })}
        />
        {(set.drafts > 0 || search.drafts) && (
          <button
            class="switch"
            aria-pressed={search.drafts}
            onClick={() => setSearch({ ...search, drafts: !search.drafts, page: 0 })}
          >
            {t("Drafts only", "下書きだけ")}
          </button>
        )}
      </div>
      {cards.length === 0 && (
        <p class="muted">
          {set.cards
            ? t("No card matches.", "当てはまるカードがありません。")
            : t("This set has no cards yet.", "このセットにはまだカードがありません。")}
        </p>
      )}
      <ul class="pile set-cards">
        {cards.map((entry) => (
          <li>
            <button aria-label={titleOf(entry.cells)} onClick={() => open(entry)}>
              <EntryCard game={game} entry={entry} />
            </button>
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <nav class="row turning">
          <button aria-disabled={page === 0} onClick={() => turn(page - 1)}>
            {t("Previous", "前へ")}
          </button>
          {page + 1} / {pages}
          <button aria-disabled={page === pages - 1} onClick={() => turn(page + 1)}>
            {t("Next", "次へ")}
          </button>
        </nav>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import { ask } from "../api";
import { useWords } from "../language";
import { useAction, useAnswer } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import { Editor, type EditorProps } from "./Editor";
import { EntryCard, tallyOf, titleOf } from "./pieces";
import { SetTools } from "./SetTools";
import type { Cells, Column, Listing, Stored } from "./shapes";

interface Props {
  game: string;
  id: string;
  columns: Column[];
  /** The identity of the card in the editor, or "" for a new card. */
  editing?: string;
}

export function SetPage({ game, id, columns, editing }: Props) {
  const { say, t } = useWords();
  const base = `sets/${game}/${id}`;
  const [search, setSearch] = useState({ words: "", drafts: false, page: 0 });
  const { answer, problems, refresh } = useAnswer<Listing>(`${base}/cards`, search);
  const [removed, setRemoved] = useState<{ identity: string; cells: Cells }>();
  const undoing = useAction();
  if (!answer) return <ProblemList problems={problems} />;
  const { set, cards, page, pages } = answer;

  function open(identity = "") {
    setRemoved(undefined);
    location.hash = `#/${base}/card${identity && `/${identity}`}`;
  }

  if (editing !== undefined) {
    const place = cards.findIndex(({ identity }) => identity === editing);
    const following = place < 0 ? undefined : cards[place + 1];
    const props: EditorProps = {
      ...{ game, columns, set },
      firstNumber: answer.next_number,
      onSaved: refresh,
      onNext: following && (() => open(following.identity)),
      onRemoved: (cells) => setRemoved({ identity: editing, cells }),
    };
    return editing ? (
      <StoredCard key={editing} path={`${base}/card/${editing}`} {...props} />
    ) : (
      <Editor {...props} />
    );
  }

  const turn = (to: number) => {
    if (to < 0 || to >= pages) return;
    setSearch({ ...search, page: to });
    document.querySelector(".finding")?.scrollIntoView();
  };
  async function undo() {
    await ask(`${base}/card`, removed, "PUT");
    setRemoved(undefined);
    refresh();
  }

  return (
    <>
      <div>
        <a class="button quiet back" href={`#/sets/${game}`}>
          ‹ {t("Your cards")}
        </a>
        <h1>{set.name}</h1>
        <p class="muted tally">{say(tallyOf(set))}</p>
      </div>
      <div class="ways of-set">
        <button class="primary" onClick={() => open()}>
          {t("Add cards")}
        </button>
        <a class="button" href={`#/decks/${game}/${id}`}>
          {t("Build a deck")}
        </a>
        <a class="button" href={`#/play/${game}/${id}`}>
          {t("Play")}
        </a>
      </div>
      <SetTools game={game} set={set} onChange={refresh} />
      <ProblemList problems={[...problems, ...undoing.problems]} />
      {removed && (
        <div class="sheet about" role="status">
          <p>{t("Removed {cells}.", { cells: titleOf(removed.cells) })}</p>
          <button onClick={() => undoing.run(undo)}>{t("Undo")}</button>
        </div>
      )}
      <div class="finding">
        <input
          type="search"
          maxLength={200}
          aria-label={t("Search")}
          placeholder={t("Search")}
          value={search.words}
          onInput={(it) => setSearch({ ...search, words: it.currentTarget.value, page: 0 })}
        />
        {(set.drafts > 0 || search.drafts) && (
          <button
            class="switch"
            aria-pressed={search.drafts}
            onClick={() => setSearch({ ...search, drafts: !search.drafts, page: 0 })}
          >
            {t("Drafts only")}
          </button>
        )}
      </div>
      {cards.length === 0 && (
        <p class="muted">{set.cards ? t("No card matches.") : t("This set has no cards yet.")}</p>
      )}
      <ul class="pile set-cards">
        {cards.map((entry) => (
          <li>
            <button aria-label={titleOf(entry.cells)} onClick={() => open(entry.identity)}>
              <EntryCard game={game} entry={entry} />
            </button>
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <nav class="row turning">
          <button aria-disabled={page === 0} onClick={() => turn(page - 1)}>
            {t("Previous")}
          </button>
          {page + 1} / {pages}
          <button aria-disabled={page === pages - 1} onClick={() => turn(page + 1)}>
            {t("Next")}
          </button>
        </nav>
      )}
    </>
  );
}

function StoredCard({ path, ...props }: EditorProps & { path: string }) {
  const { answer, problems } = useAnswer<Stored>(path);
  return answer ? <Editor {...props} entry={answer} /> : <ProblemList problems={problems} />;
}

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { CardEdit, SetColumn, StoredCard } from "../messages";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { CardEditor, type CardEditorProps } from "./editor/CardEditor";
import { PhotoSteps } from "./editor/PhotoSteps";
import { startAtPhoto } from "./editor/waiting";
import { type Cells, tallyOf, titleOf } from "./labels";
import { SetCardFace } from "./parts/SetCardFace";
import { CutPhotos } from "./photos/CutPhotos";
import { WaitingNotice } from "./photos/WaitingNotice";
import { SetTools } from "./SetTools";

interface Props {
  game: string;
  id: string;
  columns: SetColumn[];
  /** The identity of the card in the editor, "" for a new card, or "photos" or "waiting". */
  editing?: string;
}

export function SetPage({ game, id, columns, editing }: Props) {
  const { say, t } = useWords();
  const base = `sets/${game}/${id}`;
  const [search, setSearch] = useState({ words: "", drafts: false, page: 0 });
  const { answer, problems, refresh } = useCall("cards.search", { game, card_set: id, ...search });
  const [removed, setRemoved] = useState<{ identity: string; cells: Cells }>();
  const undoing = useAction();
  const counted = useCall("photos.count_waiting", { game, card_set: id });
  useEffect(() => void (counted.answer !== undefined && counted.refresh()), [answer]);
  if (!answer) return <ProblemList problems={problems} />;
  const { set, cards, page, pages } = answer;

  function open(identity = "") {
    setRemoved(undefined);
    location.hash = `#/${base}/card${identity && `/${identity}`}`;
  }

  function openListed({ identity, cells }: StoredCard) {
    const isWaiting = Object.keys(cells).join() === "image" && cells.image!.startsWith("photos/");
    if (isWaiting) startAtPhoto(game, id, identity);
    open(isWaiting ? "waiting" : identity);
  }

  const waiting = counted.answer ?? 0;
  if (editing === "photos") return <CutPhotos {...{ game, set, waiting }} onChange={refresh} />;
  if (editing === "waiting") return <PhotoSteps {...{ game, set, columns }} onChange={refresh} />;
  if (editing !== undefined) {
    const place = cards.findIndex(({ identity }) => identity === editing);
    const following = place < 0 ? undefined : cards[place + 1];
    const props: CardEditorProps = {
      ...{ game, columns, set },
      firstNumber: answer.next_number,
      onSaved: refresh,
      onNext: following && (() => openListed(following)),
      onRemoved: (cells) => setRemoved({ identity: editing, cells }),
    };
    return editing ? (
      <StoredCardEditor key={editing} identity={editing} {...props} />
    ) : (
      <CardEditor {...props} />
    );
  }

  const turn = (to: number) => {
    if (to < 0 || to >= pages) return;
    setSearch({ ...search, page: to });
    document.querySelector(".set-search")?.scrollIntoView();
  };
  async function undo(edit: CardEdit) {
    await call("cards.save", { game, card_set: id, edit });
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
        <p class="muted tally">{say(tallyOf(set.tally))}</p>
      </div>
      <div class="set-actions of-set">
        <button class="primary" onClick={() => open()}>
          {t("Add cards")}
        </button>
        <a class="button" href={`#/${base}/card/photos`}>
          {t("Add photos")}
        </a>
        <a class="button" href={`#/decks/${game}/${id}`}>
          {t("Build a deck")}
        </a>
        <a class="button" href={`#/play/${game}/${id}`}>
          {t("Play")}
        </a>
      </div>
      <WaitingNotice base={base} waiting={waiting} />
      <SetTools game={game} set={set} onChange={refresh} />
      <ProblemList problems={[...problems, ...undoing.problems]} />
      {removed && (
        <div class="sheet about" role="status">
          <p>{t("Removed {cells}.", { cells: titleOf(removed.cells) })}</p>
          <button onClick={() => undoing.run(() => undo(removed))}>{t("Undo")}</button>
        </div>
      )}
      <div class="set-search">
        <input
          type="search"
          maxLength={200}
          aria-label={t("Search")}
          placeholder={t("Search")}
          value={search.words}
          onInput={(it) => setSearch({ ...search, words: it.currentTarget.value, page: 0 })}
        />
        {(set.tally.drafts > 0 || search.drafts) && (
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
        <p class="muted">
          {set.tally.cards ? t("No card matches.") : t("This set has no cards yet.")}
        </p>
      )}
      <ul class="pile set-cards">
        {cards.map((entry) => (
          <li>
            <button
              aria-label={titleOf(entry.cells) || t("Photo")}
              onClick={() => openListed(entry)}
            >
              <SetCardFace game={game} entry={entry} />
            </button>
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <nav class="row set-pager">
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

function StoredCardEditor({ identity, ...props }: CardEditorProps & { identity: string }) {
  const { answer, problems } = useCall("cards.open", {
    game: props.game,
    card_set: props.set.id,
    identity,
  });
  return answer ? <CardEditor {...props} entry={answer} /> : <ProblemList problems={problems} />;
}

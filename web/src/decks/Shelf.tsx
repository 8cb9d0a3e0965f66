import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import { useAction } from "../parts/answers";
import { Dialog } from "../parts/Dialog";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import { BUILT_IN, rememberSet, useAsked, useBench } from "./bench";
import type { Draft } from "./draft";
import { keep, keptKeys, recall } from "./kept";
import type { Shelved } from "./shapes";

type Doing = { what: "rename" | "copy" | "delete"; name: string };

export function Shelf() {
  const { say, t } = useWords();
  const { game, cardSet, link, post } = useBench();
  const [doing, setDoing] = useState<Doing>();
  const { answer: shelf, problems, refresh } = useAsked<Shelved>("shelf");
  useEffect(() => {
    if (!shelf) return;
    rememberSet(game, shelf.card_set);
    if (shelf.card_set !== cardSet) location.replace(`#/decks/${game.name}/${BUILT_IN}`);
  }, [shelf]);
  if (!shelf) return <ProblemList problems={problems} />;

  const close = () => setDoing(undefined);
  const done = () => {
    close();
    refresh();
  };
  async function rename({ what, name }: Doing, typed: string) {
    const body = { name, new_name: typed, keep: what === "copy" };
    const given = await post<{ name: string }>("rename", body);
    if (what === "rename") {
      const draft = recall<Draft>(link("edit", name));
      keep(link("edit", name), undefined);
      keep(link("edit", given.name), draft && { ...draft, name: given.name });
    }
    done();
  }
  const button = (what: Doing["what"], name: string, label: string) => (
    <button class={what} aria-label={`${label}: ${name}`} onClick={() => setDoing({ what, name })}>
      {label}
    </button>
  );
  const drafts = keptKeys(`${link()}/`);

  return (
    <div class="decks stack">
      <h1>
        {say(game.title)}
        {t(": decks", "のデッキ")}
      </h1>
      <ProblemList problems={problems} />
      <div class="row ends">
        {shelf.sets.length > 0 && (
          <label class="labelled">
            {t("Card set", "カードセット")}
            <select
              name="set"
              value={cardSet || BUILT_IN}
              onChange={(e) => (location.hash = `#/decks/${game.name}/${e.currentTarget.value}`)}
            >
              <option value={BUILT_IN}>{t("Built-in cards", "内蔵カード")}</option>
              {shelf.sets.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <a class="button" href={link("owned")}>
          {t("Cards I own", "持っているカード")}
        </a>
      </div>
      {drafts.length > 0 && (
        <section class="sheet stack drafts">
          <h2>{t("Not saved yet", "保存していない続き")}</h2>
          <div class="row">
            {drafts.map((address) => (
              <a class="button" href={address}>
                {recall<Draft>(address)?.name || t("New deck", "新しいデッキ")}
              </a>
            ))}
          </div>
        </section>
      )}
      <section class="sheet stack">
        <h2>{t("Make a deck", "デッキを作る")}</h2>
        <div class="row">
          <a class="button primary" href={link("new")}>
            {t("From nothing", "はじめから作る")}
          </a>
          <a class="button" href={link("paste")}>
            {t("Paste a list", "リストを貼り付ける")}
          </a>
        </div>
        {shelf.starters.length > 0 && (
          <p class="muted">{t("Or change a starter deck:", "スターターをもとに作る")}</p>
        )}
        <div class="row">
          {shelf.starters.map(({ id, name }) => (
            <a class="button" href={link("new", id)}>
              {say(name)}
            </a>
          ))}
        </div>
      </section>
      <section class="sheet stack">
        <h2>{t("Saved decks", "保存したデッキ")}</h2>
        {shelf.saved.length === 0 && <p class="muted">{t("None yet.", "まだありません。")}</p>}
        <ul class="saved-decks">
          {shelf.saved.map(({ id, cards, legal }) => (
            <li key={id}>
              <a class="button line" href={link("edit", id)}>
                <b>{id}</b>
                <small class={legal ? "good" : "bad"}>
                  {t(`Cards: ${cards} · `, `${cards}枚・`)}
                  {legal ? t("ready to play", "対戦できます") : t("unfinished", "作りかけ")}
                </small>
              </a>
              {button("rename", id, t("Rename", "名前を変更"))}
              {button("copy", id, t("Copy", "コピー"))}
              {button("delete", id, t("Delete", "削除"))}
            </li>
          ))}
          {(cardSet ? [] : shelf.strays).map((name) => (
            <li key={name}>
              <span class="line">
                <b>{name}</b>
                <small class="bad">
                  {t("Its card set was deleted", "カードセットが削除されています")}
                </small>
              </span>
              {button("delete", name, t("Delete", "削除"))}
            </li>
          ))}
        </ul>
      </section>
      {doing?.what === "delete" && <Deleting name={doing.name} onDone={done} onClose={close} />}
      {doing && doing.what !== "delete" && (
        <NameDialog
          title={doing.what === "copy" ? t("Copy", "コピー") : t("Rename", "名前を変更")}
          label={t("The deck's name", "デッキの名前")}
          name={doing.name + (doing.what === "copy" ? t(" copy", "のコピー") : "")}
          onName={(typed) => rename(doing, typed)}
          onClose={close}
        />
      )}
    </div>
  );
}

function Deleting(props: { name: string; onDone: () => void; onClose: () => void }) {
  const { name, onDone, onClose } = props;
  const { t } = useWords();
  const { link, post } = useBench();
  const { problems, run } = useAction();
  async function remove() {
    await post("delete", { name });
    keep(link("edit", name), undefined);
    onDone();
  }
  return (
    <Dialog title={t("Delete this deck?", "デッキを削除しますか")} onClose={onClose}>
      <p>{t(`“${name}” cannot be brought back.`, `「${name}」は元に戻せません。`)}</p>
      <ProblemList problems={problems} />
      <div class="row">
        <button onClick={onClose}>{t("Keep it", "やめる")}</button>
        <button class="bad" onClick={() => run(remove)}>
          {t("Delete", "削除する")}
        </button>
      </div>
    </Dialog>
  );
}

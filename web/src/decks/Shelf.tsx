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

type Doing = { what: "rename" | "copy" | "move" | "delete"; name: string };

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
  /** The shelf is read again even after a refusal, so that a second try rests on what is there. */
  async function change<T>(route: string, name: string, body: object = {}) {
    const { version } = [...shelf!.saved, ...shelf!.strays].find((it) => it.id === name) ?? {};
    return post<T>(route, { name, version, ...body }).finally(refresh);
  }
  async function rename({ what, name }: Doing, typed: string) {
    const body = { new_name: typed, keep: what === "copy" };
    const given = await change<{ name: string }>("rename", name, body);
    if (what === "rename") {
      const draft = recall<Draft>(link("edit", name));
      keep(link("edit", name), undefined);
      keep(link("edit", given.name), draft && { ...draft, name: given.name });
    }
    close();
  }
  async function remove(name: string) {
    await change("delete", name);
    keep(link("edit", name), undefined);
    close();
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
        {t(": decks")}
      </h1>
      <ProblemList problems={[...problems, ...shelf.problems]} />
      <div class="row ends">
        {shelf.sets.length > 0 && (
          <label class="labelled">
            {t("Card set")}
            <select
              name="set"
              value={cardSet || BUILT_IN}
              onChange={(e) => (location.hash = `#/decks/${game.name}/${e.currentTarget.value}`)}
            >
              <option value={BUILT_IN}>{t("Built-in cards")}</option>
              {shelf.sets.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <a class="button" href={link("owned")}>
          {t("Cards I own")}
        </a>
      </div>
      {drafts.length > 0 && (
        <section class="sheet stack drafts">
          <h2>{t("Not saved yet")}</h2>
          <div class="row">
            {drafts.map((address) => (
              <a class="button" href={address}>
                {recall<Draft>(address)?.name || t("New deck")}
              </a>
            ))}
          </div>
        </section>
      )}
      <section class="sheet stack">
        <h2>{t("Make a deck")}</h2>
        <div class="row">
          <a class="button primary" href={link("new")}>
            {t("From nothing")}
          </a>
          <a class="button" href={link("paste")}>
            {t("Paste a list", { context: "shelf" })}
          </a>
        </div>
        {shelf.starters.length > 0 && <p class="muted">{t("Or change a starter deck:")}</p>}
        <div class="row">
          {shelf.starters.map(({ id, name }) => (
            <a class="button" href={link("new", id)}>
              {say(name)}
            </a>
          ))}
        </div>
      </section>
      <section class="sheet stack">
        <h2>{t("Saved decks")}</h2>
        {shelf.saved.length === 0 && <p class="muted">{t("None yet.")}</p>}
        <ul class="saved-decks">
          {shelf.saved.map(({ id, cards, absent, legal }) => (
            <li key={id}>
              <a class="button line" href={link("edit", id)}>
                <b>{id}</b>
                <small class={legal ? "good" : "bad"}>
                  {t("Cards: {cards} · ", { cards })}
                  {legal
                    ? t("ready to play")
                    : absent
                      ? t("gone or drafts: {absent}", { absent })
                      : t("unfinished")}
                </small>
              </a>
              {button("rename", id, t("Rename"))}
              {button("copy", id, t("Copy"))}
              {shelf.sets.length > 0 && button("move", id, t("Copy to another set"))}
              {button("delete", id, t("Delete"))}
            </li>
          ))}
          {(cardSet ? [] : shelf.strays).map(({ id: name }) => (
            <li key={name}>
              <span class="line">
                <b>{name}</b>
                <small class="bad">{t("Its card set was deleted")}</small>
              </span>
              {button("move", name, t("Copy to another set"))}
              {button("delete", name, t("Delete"))}
            </li>
          ))}
        </ul>
      </section>
      {doing?.what === "delete" && <Deleting name={doing.name} onDelete={remove} onClose={close} />}
      {doing?.what === "move" && <Moving name={doing.name} shelf={shelf} onClose={close} />}
      {(doing?.what === "rename" || doing?.what === "copy") && (
        <NameDialog
          title={doing.what === "copy" ? t("Copy") : t("Rename")}
          label={t("The deck's name")}
          name={doing.name + (doing.what === "copy" ? t(" copy") : "")}
          onName={(typed) => rename(doing, typed)}
          onClose={close}
        />
      )}
    </div>
  );
}

function Moving({ name, shelf, onClose }: { name: string; shelf: Shelved; onClose: () => void }) {
  const { t } = useWords();
  const { game, cardSet } = useBench();
  const isStray = shelf.strays.some((it) => it.id === name);
  const sets = [{ id: "", name: t("Built-in cards") }, ...shelf.sets];
  return (
    <Dialog title={t("Copy to another set")} onClose={onClose}>
      <p>
        {t(
          "Each card is found by its name in the set that you choose. Check the copy, and save it under a new name.",
        )}
      </p>
      {sets
        .filter(({ id }) => isStray || id !== cardSet)
        .map((set) => (
          <a
            class="button"
            href={`#/decks/${game.name}/${set.id || BUILT_IN}/move/${encodeURIComponent(name)}`}
          >
            {set.name}
          </a>
        ))}
    </Dialog>
  );
}

interface DeletingProps {
  name: string;
  onDelete: (name: string) => Promise<void>;
  onClose: () => void;
}

function Deleting({ name, onDelete, onClose }: DeletingProps) {
  const { t } = useWords();
  const { problems, run } = useAction();
  return (
    <Dialog title={t("Delete this deck?")} onClose={onClose}>
      <p>{t("“{name}” cannot be brought back.", { name })}</p>
      <ProblemList problems={problems} />
      <div class="row">
        <button onClick={onClose}>{t("Keep it")}</button>
        <button class="bad" onClick={() => run(() => onDelete(name))}>
          {t("Delete", { context: "shelf" })}
        </button>
      </div>
    </Dialog>
  );
}

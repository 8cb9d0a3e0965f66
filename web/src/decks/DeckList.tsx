import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { DeckListing } from "../messages";
import { Dialog } from "../parts/Dialog";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import { useAction } from "../transport/hooks";
import type { Draft } from "./builder/draft";
import { keep, keptKeys, recall } from "./kept";
import { BUILT_IN, rememberSet, usePoolCall, usePool } from "./pool";

type Doing = { what: "rename" | "copy" | "move" | "delete"; name: string };

export function DeckList() {
  const { say, t } = useWords();
  const { game, cardSet, link, ask } = usePool();
  const [doing, setDoing] = useState<Doing>();
  const { answer: listing, problems, refresh } = usePoolCall("decks.listing", {});
  useEffect(() => {
    if (!listing) return;
    rememberSet(game, listing.card_set);
    if (listing.card_set !== cardSet) location.replace(`#/decks/${game.name}/${BUILT_IN}`);
  }, [listing]);
  if (!listing) return <ProblemList problems={problems} />;

  const close = () => setDoing(undefined);
  const asListed = (name: string) => ({
    name,
    version: [...listing.saved, ...listing.strays].find((it) => it.id === name)?.version ?? "",
  });
  // The list is read again even after a refusal, so that a second try rests on what is there.
  async function rename({ what, name }: Doing, typed: string) {
    const request = { ...asListed(name), new_name: typed, copy: what === "copy" };
    const given = await ask("decks.rename", request).finally(refresh);
    if (what === "rename") {
      const draft = recall<Draft>(link("edit", name));
      keep(link("edit", name), undefined);
      keep(link("edit", given), draft && { ...draft, name: given });
    }
    close();
  }
  async function remove(name: string) {
    await ask("decks.delete", asListed(name)).finally(refresh);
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
      <ProblemList problems={[...problems, ...listing.problems]} />
      <div class="row ends">
        {listing.sets.length > 0 && (
          <label class="labelled">
            {t("Card set")}
            <select
              name="set"
              value={cardSet || BUILT_IN}
              onChange={(e) => (location.hash = `#/decks/${game.name}/${e.currentTarget.value}`)}
            >
              <option value={BUILT_IN}>{t("Built-in cards")}</option>
              {listing.sets.map(({ id, name }) => (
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
            {t("Paste a list", { context: "list" })}
          </a>
        </div>
        {listing.starters.length > 0 && <p class="muted">{t("Or change a starter deck:")}</p>}
        <div class="row">
          {listing.starters.map(({ id, name }) => (
            <a class="button" href={link("new", id)}>
              {say(name)}
            </a>
          ))}
        </div>
      </section>
      <section class="sheet stack">
        <h2>{t("Saved decks")}</h2>
        {listing.saved.length === 0 && <p class="muted">{t("None yet.")}</p>}
        <ul class="saved-decks">
          {listing.saved.map(({ id, cards, absent, legal }) => (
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
              {listing.sets.length > 0 && button("move", id, t("Copy to another set"))}
              {button("delete", id, t("Delete"))}
            </li>
          ))}
          {(cardSet ? [] : listing.strays).map(({ id: name }) => (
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
      {doing?.what === "move" && <Moving name={doing.name} listing={listing} onClose={close} />}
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

function Moving({
  name,
  listing,
  onClose,
}: {
  name: string;
  listing: DeckListing;
  onClose: () => void;
}) {
  const { t } = useWords();
  const { game, cardSet } = usePool();
  const isStray = listing.strays.some((it) => it.id === name);
  const sets = [{ id: "", name: t("Built-in cards") }, ...listing.sets];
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
          {t("Delete", { context: "list" })}
        </button>
      </div>
    </Dialog>
  );
}

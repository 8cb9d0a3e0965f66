import "./builder.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { tr, useWords } from "../../language";
import type { DeckProblem, PoolCard, PoolOutline } from "../../messages";
import { NameDialog } from "../../parts/NameDialog";
import { ProblemList } from "../../parts/ProblemList";
import { useAction } from "../../transport/hooks";
import { CardDialog, Copies, SectionStepper } from "../cards/CardDialog";
import { useCounts } from "../cards/counts";
import { Finder } from "../cards/Finder";
import { ConflictDialog } from "../dialogs/ConflictDialog";
import { ExportDialog, PasteDialog } from "../dialogs/ListDialogs";
import { PlayDialog } from "../dialogs/PlayDialog";
import { PrintDialog } from "../dialogs/PrintDialog";
import { RulesDialog } from "../dialogs/RulesDialog";
import { usePoolCall, usePool } from "../pool";
import { DeckSection } from "./DeckSection";
import { labelOf, useDraft, type Draft } from "./draft";
import { Figures } from "./Figures";
import { FaultsDialog, Lacks, Status, Unread } from "./Verdict";

const TABS = {
  cards: tr("Cards", { context: "builder" }),
  deck: tr("Deck"),
  figures: tr("Figures"),
};
type Tab = keyof typeof TABS;
type Task = "name" | "play" | "print" | "paste" | "export" | "rules" | "faults";

export interface DeckEditorProps {
  way: string;
  from: string;
  page: string;
  outline: PoolOutline;
  opened: Draft;
  kept: Draft | undefined;
  unread: DeckProblem[];
  onUse?: (deck: Pick<Draft, "name" | "sections">) => Promise<void>;
}

export function DeckEditor({
  way,
  from,
  page,
  outline,
  opened,
  kept,
  unread,
  onUse,
}: DeckEditorProps) {
  const { say, t } = useWords();
  const { link } = usePool();
  const deck = useDraft(opened, kept, way === "edit" ? from : "", page);
  const counts = useCounts();
  const saving = useAction();
  const [tab, setTab] = useState<Tab>(from || way === "change" ? "deck" : "cards");
  const [task, setTask] = useState<Task | undefined>(
    way === "paste" && !deck.unsaved ? "paste" : undefined,
  );
  const [shown, setShown] = useState<PoolCard>();
  const [wasSaved, setWasSaved] = useState(false);
  const judging = usePoolCall("decks.judge", { deck: deck.cards });
  useEffect(() => void (counts.version && judging.refresh()), [counts.version]);
  const judged = judging.answer;
  // A row keeps its card's name while the next answer is on its way.
  const known = Object.assign(useRef<Record<string, PoolCard>>({}).current, judged?.cards);
  for (const [key, entry] of Object.entries(known))
    if (key === entry.key) deck.remember(labelOf(entry));
  const scrolled = useRef<Partial<Record<Tab, number>>>({}).current;
  const needsSaving = deck.unsaved || !deck.savedAs;
  const legal = judged?.problems.length === 0;
  const close = () => setTask(undefined);
  const named = () => saving.run(() => Promise.resolve(close())); // which clears an earlier failure

  async function save(name?: string) {
    const saved = await (name === undefined ? deck.save() : deck.saveAs(name));
    if (saved) setWasSaved(true);
    return saved;
  }
  function saveNow() {
    if (deck.savedAs) saving.run(save);
    else setTask("name");
  }
  function play() {
    if (!legal) return setTask("faults");
    if (onUse) return saving.run(() => onUse({ name: deck.name, sections: deck.sections }));
    if (!deck.savedAs) return setTask("play");
    // Even with no change here, or another window's deck of this name would be played.
    saving.run(() => save().then((saved) => saved && setTask("play")));
  }
  function turnTo(next: Tab) {
    scrolled[tab] = scrollY;
    setTab(next);
    requestAnimationFrame(() => scrollTo(0, scrolled[next] ?? 0));
  }
  const tool = (name: Task, label: string) => (
    <button name={name} onClick={() => setTask(name)}>
      {label}
    </button>
  );
  const controls = (entry: PoolCard) => {
    const { name } = entry.face;
    const owned = counts.ofCard(entry);
    known[entry.key] ??= entry;
    if (known[entry.key] === entry) deck.remember(labelOf(entry));
    return (
      <>
        {owned > 0 && <small class="owned-count">{t("Own {owned}", { owned })}</small>}
        <SectionStepper
          reference={entry.key}
          of={say(name)}
          section={entry.sections[0]!}
          deck={deck}
        />
      </>
    );
  };

  return (
    <div class="decks builder stack" data-tab={tab} aria-busy={!judging.fresh}>
      <div class="heading">
        <a class="button" href={link()}>
          {onUse ? t("‹ Back") : t("‹ Decks")}
        </a>
        <h1>{deck.name || t("New deck")}</h1>
        <button name="undo" aria-disabled={!deck.canUndo} onClick={deck.undo}>
          {t("Undo")}
        </button>
      </div>
      {deck.restored && (
        <div class="sheet row ends restored">
          {t("Your unsaved changes are back.")}
          <button onClick={deck.discard}>{t("Discard them")}</button>
        </div>
      )}
      {!wasSaved && <Unread problems={unread} moved={way === "move"} />}
      <div class="panes">
        <Finder facets={outline.facets} onOpen={setShown} controls={controls} />
        <div class="deck-pane stack">
          <button name="play" class={legal ? "primary" : ""} onClick={play}>
            {t("Play this deck")}
          </button>
          <div class="deck-tools">
            {!onUse && tool("print", t("Print"))}
            {tool("paste", t("Paste a list"))}
            {tool("export", t("Export", { context: "builder" }))}
            {!onUse && tool("rules", t("Rule options"))}
          </div>
          {outline.stickers.length > 0 && (
            <p class="muted">{t("Press a card's name to give it stickers.")}</p>
          )}
          {outline.sections.map((section) => (
            <DeckSection
              section={section}
              deck={deck}
              known={known}
              absent={judged?.absent ?? {}}
              onOpen={setShown}
            />
          ))}
          {judged && !onUse && <Lacks lacks={judged.lacks} />}
        </div>
        {judged && <Figures judged={judged} />}
      </div>
      <div class="dock pinned">
        <ProblemList problems={[...judging.problems, ...saving.problems]} />
        {saving.problems.length > 0 && !onUse && tool("name", t("Save under another name"))}
        <Status
          outline={outline}
          sections={deck.sections}
          judged={judged}
          onOpen={() => setTask("faults")}
        />
        <div class="tabs">
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <button name={name} aria-pressed={name === tab} onClick={() => turnTo(name)}>
              {say(TABS[name])}
            </button>
          ))}
          {onUse ? (
            <button
              name="use"
              aria-disabled={saving.busy}
              class={legal ? "primary" : ""}
              onClick={play}
            >
              {saving.busy ? t("Sending…") : t("Use it")}
            </button>
          ) : (
            <button name="save" class={needsSaving ? "primary" : ""} onClick={saveNow}>
              {needsSaving ? t("Save") : t("Saved")}
            </button>
          )}
        </div>
      </div>
      {shown && (
        <CardDialog entry={shown} counts={counts} onClose={() => setShown(undefined)}>
          <Copies entry={shown} outline={outline} deck={deck} />
        </CardDialog>
      )}
      {(task === "name" || (task === "play" && !deck.savedAs)) && (
        <NameDialog
          title={t("Save the deck")}
          label={t("The deck's name")}
          name={deck.savedAs ? deck.name + t(" copy") : deck.name}
          onName={(name) => save(name).then(task === "name" ? named : undefined)}
          onClose={close}
        />
      )}
      {deck.conflict && task !== "name" && (
        <ConflictDialog
          deck={deck}
          saved={deck.conflict}
          outline={outline}
          known={known}
          onKeepBoth={() => setTask("name")}
        />
      )}
      {task === "play" && deck.savedAs && <PlayDialog deck={deck.savedAs} onClose={close} />}
      {task === "faults" && judged && <FaultsDialog judged={judged} onClose={close} />}
      {task === "print" && <PrintDialog deck={deck} onClose={close} />}
      {task === "export" && <ExportDialog deck={deck} onClose={close} />}
      {task === "rules" && <RulesDialog onClose={close} />}
      {task === "paste" && (
        <PasteDialog
          outline={outline}
          onClose={close}
          onRead={(read) => {
            deck.remember(read.labels);
            deck.replace(read.sections, say(read.name));
            setTab("deck");
            close();
          }}
        />
      )}
    </div>
  );
}

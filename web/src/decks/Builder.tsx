import "./builder.css";
import { useRef, useState } from "preact/hooks";
import { text, useWords } from "../language";
import { useAction } from "../parts/answers";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import { useAsked, useBench } from "./bench";
import { CardDialog, Copies, SectionStepper } from "./CardDialog";
import { useCounts } from "./counts";
import { DeckSection } from "./DeckSection";
import { useDraft, type Draft } from "./draft";
import { Figures } from "./Figures";
import { Finder } from "./Finder";
import { ExportDialog, PasteDialog } from "./Lists";
import { PlayDialog } from "./PlayDialog";
import { PrintDialog } from "./PrintDialog";
import { RulesDialog } from "./RulesDialog";
import type { Entry, Judged, Outline, Problem, Read, Sections } from "./shapes";
import { FaultsDialog, Lacks, Status, Unread } from "./Verdict";

const TABS = {
  cards: text("Cards", "カード"),
  deck: text("Deck", "デッキ"),
  figures: text("Figures", "分析"),
};
type Tab = keyof typeof TABS;
type Task = "name" | "play" | "print" | "paste" | "export" | "rules" | "faults";

/** `way` is how the deck was reached: `edit` a saved one, or `new` or `paste`. */
export function Builder({ way, deck }: { way: string; deck: string }) {
  const { say } = useWords();
  const outline = useAsked<Outline>("outline");
  const read = useAsked<Read>(deck ? "open" : "read", { name: deck, text: "" });
  if (!outline.answer || !read.answer) return <ProblemList problems={outline.problems} />;
  const { name, sections, problems } = read.answer;
  const opened = { name: way === "edit" ? deck : say(name), sections };
  return (
    <Editor way={way} from={deck} outline={outline.answer} opened={opened} unread={problems} />
  );
}

interface TableProps {
  way: string;
  sections?: Sections;
  onUse: (deck: Draft) => Promise<void>;
}

/** The builder in a lobby, where a deck is handed to the table and not saved. */
export function TableBuilder({ way, sections, onUse }: TableProps) {
  const { answer: outline, problems } = useAsked<Outline>("outline");
  if (!outline) return <ProblemList problems={problems} />;
  const empty = Object.fromEntries(outline.sections.map(({ name }) => [name, []]));
  const opened = { name: "", sections: { ...empty, ...sections } };
  return <Editor way={way} from="" outline={outline} opened={opened} unread={[]} onUse={onUse} />;
}

interface Props {
  way: string;
  from: string;
  outline: Outline;
  opened: Draft;
  unread: Problem[];
  onUse?: TableProps["onUse"];
}

function Editor({ way, from, outline, opened, unread, onUse }: Props) {
  const { say, t } = useWords();
  const { link } = useBench();
  const deck = useDraft(opened, way === "edit" ? from : "", from ? link(way, from) : link(way));
  const counts = useCounts();
  const saving = useAction();
  const [tab, setTab] = useState<Tab>(from || way === "change" ? "deck" : "cards");
  const [task, setTask] = useState<Task | undefined>(
    way === "paste" && !deck.unsaved ? "paste" : undefined,
  );
  const [shown, setShown] = useState<Entry>();
  const [wasSaved, setWasSaved] = useState(false);
  const judging = useAsked<Judged>("judge", { sections: deck.sections, owned: counts.version });
  const judged = judging.answer;
  // A row keeps its card's name while the next answer is on its way.
  const known = Object.assign(useRef<Record<string, Entry>>({}).current, judged?.cards);
  const scrolled = useRef<Partial<Record<Tab, number>>>({}).current;
  const needsSaving = deck.unsaved || !deck.savedAs;
  const legal = judged?.problems.length === 0;
  const close = () => setTask(undefined);

  async function save(name: string) {
    await deck.save(name);
    setWasSaved(true);
  }
  function saveNow() {
    if (deck.savedAs) saving.run(() => save(deck.savedAs));
    else setTask("name");
  }
  function play() {
    if (!legal) return setTask("faults");
    if (onUse) return saving.run(() => onUse({ name: deck.name, sections: deck.sections }));
    if (!deck.savedAs || !deck.unsaved) return setTask("play");
    saving.run(() => save(deck.savedAs).then(() => setTask("play")));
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
  const controls = (entry: Entry) => {
    const { number, name } = entry.face;
    const owned = counts.ofCard(entry);
    known[number] ??= entry;
    return (
      <>
        {owned > 0 && <small class="held">{t(`Own ${owned}`, `所持${owned}`)}</small>}
        <SectionStepper
          reference={number}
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
          {onUse ? t("‹ Back", "‹ 戻る") : t("‹ Decks", "‹ 一覧")}
        </a>
        <h1>{deck.name || t("New deck", "新しいデッキ")}</h1>
        <button name="undo" aria-disabled={!deck.canUndo} onClick={deck.undo}>
          {t("Undo", "元に戻す")}
        </button>
      </div>
      {deck.restored && (
        <div class="sheet row ends restored">
          {t("Your unsaved changes are back.", "保存していない変更の続きです。")}
          <button onClick={deck.discard}>{t("Discard them", "変更を捨てる")}</button>
        </div>
      )}
      {!wasSaved && <Unread problems={unread} />}
      <div class="panes">
        <Finder facets={outline.facets} onOpen={setShown} controls={controls} />
        <div class="deck-pane stack">
          <button name="play" class={legal ? "primary" : ""} onClick={play}>
            {t("Play this deck", "このデッキで対戦")}
          </button>
          <div class="deck-tools">
            {!onUse && tool("print", t("Print", "印刷"))}
            {tool("paste", t("Paste a list", "貼り付け"))}
            {tool("export", t("Export", "書き出し"))}
            {!onUse && tool("rules", t("Rule options", "ルール設定"))}
          </div>
          {outline.stickers.length > 0 && (
            <p class="muted">
              {t(
                "Press a card's name to give it stickers.",
                "カードの名前を押すとシールを貼れます。",
              )}
            </p>
          )}
          {outline.sections.map((section) => (
            <DeckSection section={section} deck={deck} known={known} onOpen={setShown} />
          ))}
          {judged && !onUse && <Lacks lacks={judged.lacks} />}
        </div>
        {judged && <Figures judged={judged} />}
      </div>
      <div class="dock pinned">
        <ProblemList problems={[...judging.problems, ...saving.problems]} />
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
            <button name="use" class={legal ? "primary" : ""} onClick={play}>
              {t("Use it", "決定")}
            </button>
          ) : (
            <button name="save" class={needsSaving ? "primary" : ""} onClick={saveNow}>
              {needsSaving ? t("Save", "保存") : t("Saved", "保存済み")}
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
          title={t("Save the deck", "デッキを保存")}
          label={t("The deck's name", "デッキの名前")}
          name={deck.name}
          onName={(name) => save(name).then(task === "name" ? close : undefined)}
          onClose={close}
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
            deck.replace(read.sections, say(read.name));
            setTab("deck");
            close();
          }}
        />
      )}
    </div>
  );
}

import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../api";
import { useWords } from "../language";
import { useAction, useAnswer } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import { keep, recall } from "../parts/storage";
import { Changes } from "./Changes";
import { Fixes, Headings } from "./Fixes";
import { FileButton, tallyOf } from "./pieces";
import type { Preview, Sheet, Shelved } from "./shapes";

interface Props {
  game: string;
  shelf: Shelved;
  into: string;
}

const pastedKey = (game: string) => `sets/${game}/pasted`;

export function Import(props: Props) {
  const { game, into } = props;
  const { t } = useWords();
  const [source, setSource] = useState<{ sheet: Sheet; name: string }>();
  const [pasted, setPasted] = useState(() => recall(pastedKey(game)));
  useLayoutEffect(() => keep(pastedKey(game), pasted), [pasted]);
  const { run, busy, problems } = useAction();
  const read = (content: Blob, name: string) =>
    run(async () => setSource({ sheet: await ask<Sheet>(`imports/${game}/read`, content), name }));
  return (
    <>
      <div>
        <a class="button quiet back" href={`#/sets/${game}/${into}`}>
          ‹ {t("Back", "戻る")}
        </a>
        <h1>{t("Import a spreadsheet", "表から取り込む")}</h1>
        <p class="muted">
          {t(
            "Nothing is saved until you say so.",
            "内容を確認して保存するまで、何も変わりません。",
          )}
        </p>
      </div>
      {source ? (
        <Review {...props} {...source} onBack={() => setSource(undefined)} />
      ) : (
        <section class="sheet stack">
          <FileButton
            kind="primary"
            accept=".xlsx,.csv,.tsv,.txt,text/*"
            onFiles={([file]) => read(file!, file!.name.replace(/\.\w+$/, ""))}
          >
            {busy
              ? t("Reading…", "読み込み中…")
              : t("Choose a file (xlsx, CSV, TSV)", "ファイルを選ぶ（xlsx・CSV・TSV）")}
          </FileButton>
          <ProblemList problems={problems} />
          <label class="labelled">
            {t("Or paste rows copied from a spreadsheet", "または、表からコピーした行を貼り付け")}
            <textarea rows={6} value={pasted} onInput={(it) => setPasted(it.currentTarget.value)} />
          </label>
          <button
            aria-disabled={!pasted.trim()}
            onClick={() => pasted.trim() && read(new Blob([pasted]), t("My cards", "マイカード"))}
          >
            {t("Read the pasted rows", "貼り付けた行を読む")}
          </button>
        </section>
      )}
    </>
  );
}

function Review(props: Props & { sheet: Sheet; name: string; onBack: () => void }) {
  const { game, shelf, onBack } = props;
  const { say, t } = useWords();
  const sets = shelf.sets.filter((set) => !set.deleted);
  const [sheet, setSheet] = useState(props.sheet);
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const [choices, setChoices] = useState({
    into: props.into || (sets.find(({ name }) => name === props.name)?.id ?? ""),
    name: props.name,
    replacing: false,
    keep_as_text: false,
  });
  const choose = (change: Partial<typeof choices>) => setChoices({ ...choices, ...change });
  const rows = { ...sheet.rows };
  for (const row of leftOut) delete rows[row];
  const asked = { ...sheet, ...choices, rows };
  const { answer: preview, problems, fresh } = useAnswer<Preview>(`imports/${game}`, asked);
  const saving = useAction();
  const faults = preview?.problems ?? [];
  const ready = fresh && preview && problems.length + faults.length === 0;
  const isPhrases = (name: string) =>
    shelf.columns.some((column) => column.name === name && column.kind === "phrases");
  const leaveOut = (row: number) => setLeftOut([...leftOut, row]);

  const showFault = () =>
    document.querySelector(".fault, .problems")?.scrollIntoView({ block: "center" });

  async function save() {
    const { id } = await ask<Preview>(`imports/${game}`, { ...asked, save: true });
    keep(pastedKey(game), "");
    location.hash = `#/sets/${game}/${id}`;
  }

  return (
    <>
      <section class="sheet destination">
        {sets.length > 0 && (
          <label class="labelled">
            {t("Into", "取り込み先")}
            <select
              value={choices.into}
              onChange={(it) => choose({ into: it.currentTarget.value })}
            >
              <option value="">{t("A new set", "新しいセット")}</option>
              {sets.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
        )}
        {choices.into ? (
          <label class="labelled">
            {t("How", "取り込み方")}
            <select
              value={choices.replacing ? "replace" : "merge"}
              onChange={(it) => choose({ replacing: it.currentTarget.value === "replace" })}
            >
              <option value="merge">{t("Merge: add and update", "統合（追加と更新だけ）")}</option>
              <option value="replace">
                {t("Replace the whole set", "セット全体を置き換える")}
              </option>
            </select>
          </label>
        ) : (
          <label class="labelled">
            {t("The set's name", "セットの名前")}
            <input
              type="text"
              value={choices.name}
              onInput={(it) => choose({ name: it.currentTarget.value })}
            />
          </label>
        )}
        <button onClick={onBack}>{t("Use another sheet", "別の表にする")}</button>
      </section>
      {!preview && problems.length === 0 && <p role="status">{t("Reading…", "読み込み中…")}</p>}
      {preview && (
        <>
          <Headings columns={shelf.columns} sheet={sheet} preview={preview} onChange={setSheet} />
          {(choices.keep_as_text || faults.some(({ column }) => isPhrases(column))) && (
            <section class="sheet stack">
              <p>
                {t(
                  "Printed wording that is not a known effect can stay as the card's text. Such a card is marked “text only”, and plays by its numbers alone.",
                  "効果として読めない文章は、カードのテキストとして残せます。そのカードは「テキストのみ」と表示され、数値だけで戦います。",
                )}
              </p>
              <button
                class="switch"
                aria-pressed={choices.keep_as_text}
                onClick={() => choose({ keep_as_text: !choices.keep_as_text })}
              >
                {t("Keep such wording as text", "読めない文章をテキストとして残す")}
              </button>
            </section>
          )}
          <Fixes
            {...{ game, sheet, preview, leftOut }}
            columns={shelf.columns}
            onChange={setSheet}
            onLeaveOut={leaveOut}
          />
          {leftOut.length > 0 && (
            <div class="sheet about">
              <p>
                {t(`Rows left out: ${leftOut.join(", ")}`, `取り込まない行: ${leftOut.join("、")}`)}
              </p>
              <button onClick={() => setLeftOut([])}>{t("Put them back", "元に戻す")}</button>
            </div>
          )}
          <Changes
            game={game}
            preview={preview}
            onKeep={choices.replacing ? undefined : leaveOut}
          />
        </>
      )}
      <div class="saving stack">
        <ProblemList problems={[...problems, ...saving.problems]} />
        <p class="muted" role="status">
          {faults.length > 0
            ? t(
                `Problems to fix first: ${faults.length}`,
                `先に直す問題が${faults.length}件あります`,
              )
            : preview && t("After saving: ", "保存後: ") + say(tallyOf(preview.tally))}
        </p>
        <button
          class="primary"
          aria-disabled={!ready}
          onClick={() => (ready ? saving.run(save) : showFault())}
        >
          {t("Save", "保存する")}
        </button>
      </div>
    </>
  );
}

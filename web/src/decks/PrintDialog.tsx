import { useState } from "preact/hooks";
import { download } from "../api";
import { useWords } from "../language";
import { useAction } from "../parts/answers";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { Text } from "../protocol";
import { useRemembered } from "../remember";
import { useAsked, useBench } from "./bench";
import { Choice } from "./Choice";
import type { Editing } from "./draft";

const PAPERS = ["A4", "Letter"];
const SIZES = ["64x88", "63x88", "59x86"];

interface Proof {
  cards: number;
  pages: number;
  warnings: Text[];
}

export function PrintDialog({ deck, onClose }: { deck: Editing; onClose: () => void }) {
  const { say, t } = useWords();
  const { route, inSet } = useBench();
  const paper = useRemembered("paper", PAPERS, "A4");
  const size = useRemembered("card size", SIZES, "64x88");
  const language = useState(t("en", "ja"));
  const { name, cards } = deck;
  const body = { name, ...cards, paper: paper[0], card_size: size[0], language: language[0] };
  const { answer: proof, problems } = useAsked<Proof>("print?check=true", body);
  const { busy, run, ...making } = useAction();
  const make = () => download(route("print"), inSet(body), `${name || "deck"}.pdf`);
  return (
    <Dialog title={t("Print the cards", "カードを印刷")} onClose={onClose}>
      <Choice
        name="paper"
        title={t("Paper", "用紙")}
        choices={PAPERS.map((it) => [it, it])}
        chosen={paper}
      />
      <Choice
        name="size"
        title={t("Card size", "カードの大きさ")}
        choices={SIZES.map((it) => [it, `${it.replace("x", " × ")} mm`])}
        chosen={size}
      />
      <Choice
        name="language"
        title={t("Language", "言語")}
        choices={[
          ["ja", "日本語"],
          ["en", "English"],
        ]}
        chosen={language}
      />
      <ProblemList problems={problems.length ? problems : making.problems} />
      {proof && (
        <p class="proof">
          {t(
            `Cards: ${proof.cards}. Pages: ${proof.pages}. Print at actual size (100%), and check the ruler on each page.`,
            `${proof.cards}枚・${proof.pages}ページ。「実際のサイズ（100%）」で印刷して、各ページの目盛りで確かめてください。`,
          )}
        </p>
      )}
      {proof?.warnings.map((warning) => (
        <p class="bad">{say(warning)}</p>
      ))}
      <button class="primary" aria-disabled={busy || !proof} onClick={() => proof && run(make)}>
        {busy ? t("Making the PDF…", "PDF を作っています…") : t("Make the PDF", "PDF を作る")}
      </button>
    </Dialog>
  );
}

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
  const language = useState<string>(useWords().language);
  const { name, cards } = deck;
  const body = { name, ...cards, paper: paper[0], card_size: size[0], language: language[0] };
  const { answer: proof, problems } = useAsked<Proof>("print?check=true", body);
  const { busy, run, ...making } = useAction();
  const make = () => download(route("print"), inSet(body), `${name || "deck"}.pdf`);
  return (
    <Dialog title={t("Print the cards")} onClose={onClose}>
      <Choice
        name="paper"
        title={t("Paper")}
        choices={PAPERS.map((it) => [it, it])}
        chosen={paper}
      />
      <Choice
        name="size"
        title={t("Card size")}
        choices={SIZES.map((it) => [it, `${it.replace("x", " × ")} mm`])}
        chosen={size}
      />
      <Choice
        name="language"
        title={t("Language")}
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
            "Cards: {cards}. Pages: {pages}. Print at actual size (100%), and check the ruler on each page.",
            { cards: proof.cards, pages: proof.pages },
          )}
        </p>
      )}
      {proof?.warnings.map((warning) => (
        <p class="bad">{say(warning)}</p>
      ))}
      <button class="primary" aria-disabled={busy || !proof} onClick={() => proof && run(make)}>
        {busy ? t("Making the PDF…") : t("Make the PDF")}
      </button>
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { useWords } from "../../language";
import { ON_SITE } from "../../onSite";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { useRemembered } from "../../remember";
import { download } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import type { Editing } from "../builder/draft";
import { usePoolCall, usePool } from "../pool";
import { Select } from "./Select";

const PAPERS = ["A4", "Letter"];
const SIZES = ["64x88", "63x88", "59x86"];

export function PrintDialog({ deck, onClose }: { deck: Editing; onClose: () => void }) {
  const { say, t } = useWords();
  const { ask } = usePool();
  const paper = useRemembered("paper", PAPERS, "A4");
  const size = useRemembered("card size", SIZES, "64x88");
  const language = useState(useWords().language);
  const { name, cards } = deck;
  const options = { paper: paper[0], card_size: size[0], language: language[0] };
  const request = { deck: { name, ...cards }, options };
  const { answer: preview, problems } = usePoolCall("printing.preview", request);
  const { busy, run, ...making } = useAction();
  async function make() {
    const { name, content } = await ask("printing.pdf", request);
    if (typeof content === "string") download({ name, content });
    else if (ON_SITE) {
      const { pdfOf } = await import("../../site/pictures/pdf");
      download({ name, content: await pdfOf(content) });
    }
  }
  return (
    <Dialog title={t("Print the cards")} onClose={onClose}>
      <Select
        name="paper"
        title={t("Paper")}
        choices={PAPERS.map((it) => [it, it])}
        chosen={paper}
      />
      <Select
        name="size"
        title={t("Card size")}
        choices={SIZES.map((it) => [it, `${it.replace("x", " × ")} mm`])}
        chosen={size}
      />
      <Select
        name="language"
        title={t("Language")}
        choices={[
          ["ja", "日本語"],
          ["en", "English"],
        ]}
        chosen={language}
      />
      <ProblemList problems={problems.length ? problems : making.problems} />
      {preview && (
        <p class="print-preview">
          {t(
            "Cards: {cards}. Pages: {pages}. Print at actual size (100%), and check the ruler on each page.",
            { cards: preview.cards, pages: preview.pages },
          )}
        </p>
      )}
      {preview?.warnings.map((warning) => (
        <p class="bad">{say(warning)}</p>
      ))}
      <button class="primary" aria-disabled={busy || !preview} onClick={() => preview && run(make)}>
        {busy ? t("Making the PDF…") : t("Make the PDF")}
      </button>
    </Dialog>
  );
}

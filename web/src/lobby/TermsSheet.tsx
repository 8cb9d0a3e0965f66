import "../decks/decks.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PoolContext, usePool, usePoolCall } from "../decks/pool";
import { Finder } from "../decks/cards/Finder";
import { useWords } from "../language";
import { rulesLink } from "../pages/agreed";
import { Agreed } from "../pages/RuleOptions";
import { Basics } from "../pages/Rules";
import { Card } from "../parts/cards/Card";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { GameInfo, PoolCard, Terms } from "../messages";

interface PoolProps {
  token: string;
  game: GameInfo;
  terms: Terms;
  children: ComponentChildren;
}

/** Lets the deck builder's parts work on a table's cards and rule options. */
export function AtTable({ token, game, terms, children }: PoolProps) {
  const pool = { game, table: token, cardSet: "", rules: terms.rules, setRules() {} };
  return <PoolContext.Provider value={pool}>{children}</PoolContext.Provider>;
}

/** What is to be played: the cards and the rule options. */
export function TermsSheet({ terms, browsable = true }: { terms: Terms; browsable?: boolean }) {
  const { t } = useWords();
  const { game } = usePool();
  const [open, setOpen] = useState<"cards" | "basics">();
  const { name, cards, text_only } = terms.card_set;
  const close = () => setOpen(undefined);
  const set = name || t("The built-in cards (invented stand-ins)");
  return (
    <section class="sheet stack terms">
      <h2>{t("Cards and rules")}</h2>
      <p>
        <b>{set}</b>{" "}
        <span class="muted">
          {t("{cards} cards", { cards })}
          {text_only > 0 && t(" · {text_only} text only", { text_only })}
        </span>
      </p>
      <Agreed options={game.options} rules={terms.rules} />
      <div class="row">
        {browsable && (
          <button type="button" name="cards" onClick={() => setOpen("cards")}>
            {t("See the cards")}
          </button>
        )}
        <button type="button" onClick={() => setOpen("basics")}>
          {t("How to play")}
        </button>
      </div>
      {open === "cards" && <CardsDialog title={set} onClose={close} />}
      {open === "basics" && (
        <Dialog title={t("How to play")} onClose={close}>
          <Basics game={game} rules={terms.rules} />
          <a class="button" href={rulesLink(game, terms.rules)}>
            {t("All the rules")}
          </a>
        </Dialog>
      )}
    </section>
  );
}

function CardsDialog({ title, onClose }: { title: string; onClose: () => void }) {
  const { say } = useWords();
  const { game } = usePool();
  const { answer: outline, problems } = usePoolCall("decks.outline", {});
  const [shown, setShown] = useState<PoolCard>();
  return (
    <>
      <Dialog title={title} kind="broad decks" onClose={onClose}>
        <ProblemList problems={problems} />
        {outline && <Finder facets={outline.facets} onOpen={setShown} controls={() => null} />}
      </Dialog>
      {shown && (
        <Dialog title={say(shown.face.name)} kind="decks" onClose={() => setShown(undefined)}>
          <div class="close-up">
            <Card game={game.name} face={shown.face} />
          </div>
          <p class="muted">{say(shown.summary)}</p>
        </Dialog>
      )}
    </>
  );
}

import "./lab.css";
import { useWords } from "../language";
import { Page } from "../pages/Page";
import type { GameInfo } from "../messages";
import { QuestionForm } from "./QuestionForm";
import { JobPage, Jobs } from "./Jobs";
import { QUESTIONS, type Kind } from "./questions";

/** `path` is nothing, a kind of question, or `job/<id>`. */
export function Lab({ game, path }: { game: GameInfo; path: string[] }) {
  const { say, t } = useWords();
  const [page = "", id = ""] = path;
  const kind = Object.hasOwn(QUESTIONS, page) ? (page as Kind) : "match";
  if (page === "job") {
    return (
      <Page game={game.name}>
        <JobPage key={id} game={game} id={id} />
      </Page>
    );
  }
  return (
    <Page game={game.name}>
      <div>
        <h1>{t("Deck lab")}</h1>
        <p class="muted">{say(game.title)}</p>
      </div>
      <nav class="page-tabs">
        {Object.entries(QUESTIONS).map(([name, question]) => (
          <a class="button" href={`#/lab/${game.name}/${name}`} aria-current={name === kind}>
            {say(question.title)}
          </a>
        ))}
      </nav>
      <QuestionForm game={game} kind={kind} />
      <Jobs game={game} />
    </Page>
  );
}

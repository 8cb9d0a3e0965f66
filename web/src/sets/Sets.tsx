import "./sets.css";
import { useEffect } from "preact/hooks";
import { Page } from "../pages/Page";
import { useAnswer } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import type { Game } from "../protocol";
import { Import } from "./Import";
import { SetPage } from "./SetPage";
import type { Shelved } from "./shapes";
import { Shelf } from "./Shelf";

/** `path` is nothing, `import` and perhaps a set's id, or a set's id and perhaps `card` and its identity. */
export function Sets({
  game,
  path: [first = "", second = "", third = ""],
}: {
  game: Game;
  path: string[];
}) {
  const { answer, problems, refresh } = useAnswer<Shelved>(`sets/${game.name}`);
  useEffect(() => void (answer && refresh()), [first]);
  return (
    <Page game={game.name}>
      <ProblemList problems={problems} />
      {answer &&
        (first === "import" ? (
          <Import key={second} game={game.name} shelf={answer} into={second} />
        ) : first ? (
          <SetPage
            key={first}
            game={game.name}
            id={first}
            columns={answer.columns}
            editing={second === "card" ? third : undefined}
          />
        ) : (
          <Shelf game={game} shelf={answer} onChange={refresh} />
        ))}
    </Page>
  );
}

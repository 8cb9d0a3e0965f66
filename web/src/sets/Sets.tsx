import "./sets.css";
import { useEffect } from "preact/hooks";
import type { GameInfo } from "../messages";
import { ON_SITE } from "../onSite";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { InstallFirst } from "../site/keeping/HomeAdvice";
import { useCall } from "../transport/hooks";
import { Import } from "./import/Import";
import { SetList } from "./SetList";
import { SetPage } from "./SetPage";

/** `path` is nothing, `import` and perhaps a set's id, or a set's id and perhaps `card` and its identity. */
export function Sets({
  game,
  path: [first = "", second = "", third = ""],
}: {
  game: GameInfo;
  path: string[];
}) {
  const { answer, problems, refresh } = useCall("sets.listing", { game: game.name });
  useEffect(() => void (answer && refresh()), [first]);
  return (
    <Page game={game.name}>
      {ON_SITE && !first && <InstallFirst />}
      <ProblemList problems={problems} />
      {answer &&
        (first === "import" ? (
          <Import key={second} game={game.name} listing={answer} into={second} />
        ) : first ? (
          <SetPage
            key={first}
            game={game.name}
            id={first}
            columns={answer.columns}
            editing={second === "card" ? third : undefined}
          />
        ) : (
          <SetList game={game} listing={answer} onChange={refresh} />
        ))}
    </Page>
  );
}

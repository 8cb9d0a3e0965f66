import "./baseStyles";
import { render } from "preact";
import { App } from "./App";
import { WithLanguage } from "./language";
import { Page } from "./pages/Page";
import { ProblemList } from "./parts/ProblemList";
import { useCall } from "./transport/hooks";

function OnceAnswered() {
  const { answer: games, problems } = useCall("games.titles", {});
  if (games) return <App games={games} />;
  return (
    <Page>
      <ProblemList problems={problems} />
    </Page>
  );
}

render(
  <WithLanguage>
    <OnceAnswered />
  </WithLanguage>,
  document.getElementById("app")!,
);

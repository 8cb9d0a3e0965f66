// First, so that a screen's or a game's own rule wins a tie with these.
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/card.css";
import "./styles/piles.css";
import { render } from "preact";
import { App } from "./App";
import { WithLanguage } from "./language";

render(
  <WithLanguage>
    <App />
  </WithLanguage>,
  document.getElementById("app")!,
);

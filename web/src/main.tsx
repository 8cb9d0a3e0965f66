import "./base.css";
import { render } from "preact";
import { App } from "./App";
import { WithLanguage } from "./language";

render(
  <WithLanguage>
    <App />
  </WithLanguage>,
  document.getElementById("app")!,
);

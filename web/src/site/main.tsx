import "../baseStyles";
import { render } from "preact";
import { App } from "../App";
import { WithLanguage } from "../language";
import { setTransport } from "../transport/calls";
import { EngineBar } from "./python/EngineBar";
import { followPlayAddress } from "./QuickGame";
import { startTransport } from "./worker/transport";

setTransport(startTransport());
followPlayAddress();

render(
  <WithLanguage>
    <App games={SITE_TITLES} />
    <EngineBar />
  </WithLanguage>,
  document.getElementById("app")!,
);

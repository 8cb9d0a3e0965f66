import "../baseStyles";
import { render } from "preact";
import { App } from "../App";
import { WithLanguage } from "../language";
import { setTransport } from "../transport/calls";
import { resumeFriends } from "./friends/lazy";
import { startCollectingGarbage } from "./garbage";
import { protectStorage } from "./keeping/install";
import { KeepDownloaded } from "./offline/Offline";
import { EngineBar } from "./python/EngineBar";
import { followPlayAddress } from "./QuickGame";
import { startTransport } from "./worker/transport";

const transport = startTransport();
setTransport(transport);
resumeFriends(transport);
followPlayAddress();
protectStorage();
startCollectingGarbage();

render(
  <WithLanguage>
    <App games={SITE_TITLES} />
    <EngineBar />
    <KeepDownloaded />
  </WithLanguage>,
  document.getElementById("app")!,
);

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { call, contentOf } from "../../transport/calls";
import { useAction, usePictureAddress } from "../../transport/hooks";
import { Corners } from "./Corners";
import { gridOf, turned } from "./grid";
import { jpegOf, loadPhoto } from "./images";
import { straighten } from "./straighten";
import { Straightened } from "./Straightened";

interface Props {
  game: string;
  image: string;
  onDone: (image: string) => void;
  onClose: () => void;
}

/** Cuts one card out of its own photo. */
export function StraightenDialog({ game, image, onDone, onClose }: Props) {
  const { t } = useWords();
  const address = usePictureAddress(game, image);
  const [photo, setPhoto] = useState<HTMLImageElement>();
  const [grid, setGrid] = useState(() => gridOf(1, 1, 0));
  const { run, problems } = useAction();
  useEffect(() => void (address && run(() => loadPhoto(address).then(setPhoto))), [address]);
  const pocket = turned(grid.corners, grid.turns);
  async function cut(from: HTMLImageElement) {
    const picture = await jpegOf(straighten(from, pocket)).then(contentOf);
    onDone(await call("photos.add", { game, picture }));
  }
  return (
    <Dialog title={t("Straighten")} kind="straightening" onClose={onClose}>
      <p class="muted">{t("Drag the four rings onto the card's corners.")}</p>
      <ProblemList problems={problems} />
      {photo && (
        <>
          <Corners photo={photo} grid={grid} onChange={setGrid} />
          <div class="row">
            <Straightened photo={photo} pocket={pocket} turns={0} />
            <button onClick={() => setGrid({ ...grid, turns: (grid.turns + 1) % 4 })}>
              ↻ {t("Turn", { context: "photo" })}
            </button>
            <button class="primary" onClick={() => run(() => cut(photo))}>
              {t("Use this")}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}

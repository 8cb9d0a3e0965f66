import "./fit.css";
import { useMemo } from "preact/hooks";
import { useWords } from "../../language";
import { presentationOf } from "../../board/presentation";
import type { Face } from "../../messages";
import { usePictureAddress } from "../../transport/hooks";
import { fitting } from "../fit";
import { Words } from "./lines";
import { usePhotoShape } from "./wholePhoto";

const useFit = fitting("name", "lines");

interface Props {
  game: string;
  face: Face;
  /** It is shown to be read, so even a narrow one keeps its words beside a photo. */
  enlarged?: boolean;
}

/** A card as wide as its parent. A narrow one drops its small print and enlarges its values. */
export function Card({ game, face, enlarged }: Props) {
  const { language, say, t } = useWords();
  const { frame, Marks, Lines } = presentationOf(game);
  const { shape, listeners } = usePhotoShape(face.image);
  const card = useFit<HTMLSpanElement>([face, language, shape]);
  const kinds = [`${game}-card`, frame?.(face), shape, enlarged && "to-read"].filter(Boolean);
  const draw = () => (
    <span ref={card} class="card">
      <span class={`face ${kinds.join(" ")}`}>
        <span class="picture" {...listeners}>
          <Picture game={game} image={face.image} />
          <Marks face={face} />
          {face.text_only && <span class="text-only">{t("TEXT ONLY")}</span>}
        </span>
        <span class="name">
          <Words text={say(face.name)} />
        </span>
        <span class="lines">
          {Lines && <Lines face={face} />}
          {face.text && (
            <span class="sentence">
              <Words text={face.text} />
            </span>
          )}
        </span>
        <span class="foot">
          <span class="print">No.{face.number}</span>
          {face.invented && <span>{t("INVENTED")}</span>}
        </span>
      </span>
    </span>
  );
  // Most cards stay as they are from step to step, and Preact skips what it was given before.
  return useMemo(draw, [game, face, enlarged, language, shape]);
}

export function Picture({ game, image }: { game: string; image: string }) {
  const source = usePictureAddress(game, image);
  const hide = (event: Event) => ((event.target as HTMLElement).style.visibility = "hidden");
  return source ? <img key={source} src={source} alt="" draggable={false} onError={hide} /> : null;
}

export function CardBacks({ count }: { count: number }) {
  return (
    <span class="backs" aria-hidden="true">
      {Array.from({ length: count }, () => (
        <i />
      ))}
    </span>
  );
}

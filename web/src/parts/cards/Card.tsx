import { useWords } from "../../language";
import { presentationOf } from "../../board/presentation";
import type { Face } from "../../messages";
import { pictureAddress } from "../../transport/calls";

/** A card as wide as its parent. A narrow one drops its small print and enlarges its values. */
export function Card({ game, face }: { game: string; face: Face }) {
  const { say, t } = useWords();
  const { frame, Marks, Lines } = presentationOf(game);
  return (
    <span class="card">
      <span class={`face ${game}-card ${frame?.(face) ?? ""}`}>
        <span class="picture">
          <Picture game={game} image={face.image} />
          <Marks face={face} />
          {face.text_only && <span class="text-only">{t("TEXT ONLY")}</span>}
        </span>
        <span class="name">
          <span>{say(face.name)}</span>
        </span>
        <span class="lines">
          {Lines && <Lines face={face} />}
          {face.text && <span class="print">{face.text}</span>}
        </span>
        <span class="foot">
          <span class="print">No.{face.number}</span>
          {face.invented && <span>{t("INVENTED")}</span>}
        </span>
      </span>
    </span>
  );
}

export function Picture({ game, image }: { game: string; image: string }) {
  const source = pictureAddress(game, image);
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

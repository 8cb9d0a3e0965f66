import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import type { GameInfo, ReplayPart } from "../messages";
import { Page } from "../pages/Page";
import { Card } from "../parts/cards/Card";

const EARLIER = 6;

interface Props {
  game: GameInfo;
  part: ReplayPart;
  step: number;
  children: ComponentChildren;
}

/** A game that today's rules cannot play again, shown event by event with its cards. */
export function StoredEvents({ game, part, step, children }: Props) {
  const { say, t } = useWords();
  const events = part.stored!.slice(Math.max(step - EARLIER, 0), step + 1);
  const now = events.at(-1);
  return (
    <Page game={game.name}>
      <h1>{say(game.title)}</h1>
      <p class="muted">
        {t(
          "This game was played under another version of the rules, so it is shown event by event, as it was stored.",
        )}
      </p>
      {children}
      <section class="stored stack" data-step={step}>
        <p class="now" aria-live="polite">
          {now && say(now.text)}
        </p>
        <ul class="pile">
          {now?.cards.map((reference) => (
            <li>
              <Card game={game.name} face={part.faces[reference]!} />
            </li>
          ))}
        </ul>
        {events
          .slice(0, -1)
          .reverse()
          .map((event) => (
            <p class="muted">{say(event.text)}</p>
          ))}
      </section>
    </Page>
  );
}

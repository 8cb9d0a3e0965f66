import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWords } from "../../language";
import type { FacetChart, PoolCard, PoolSearch } from "../../messages";
import { Card } from "../../parts/cards/Card";
import { ProblemList } from "../../parts/ProblemList";
import { usePoolCall, usePool } from "../pool";

const EVERYTHING: Required<PoolSearch> = { words: "", groups: {}, owned: "", page: 0 };

interface Props {
  facets: FacetChart[];
  onOpen: (entry: PoolCard) => void;
  controls: (entry: PoolCard) => ComponentChildren;
}

/** The application searches and sends one page of cards, however large the set is. */
export function Finder({ facets, onOpen, controls }: Props) {
  const { say, t } = useWords();
  const { game, table } = usePool();
  const top = useRef<HTMLElement>(null);
  const [search, setSearch] = useState(EVERYTHING);
  const { answer: found, problems, fresh } = usePoolCall("decks.search", { search });

  function narrow(change: Partial<typeof search>) {
    setSearch({ ...search, page: 0, ...change });
  }
  function turnTo(page: number) {
    if (!found || page < 0 || page >= found.pages) return;
    narrow({ page });
    top.current?.scrollIntoView();
  }

  return (
    <section
      class="finder stack"
      ref={top}
      aria-label={t("Cards", { context: "builder" })}
      aria-busy={!fresh}
    >
      <input
        type="search"
        maxLength={200}
        aria-label={t("Search")}
        placeholder={t("Search by name, number or text")}
        value={search.words}
        onInput={(event) => narrow({ words: event.currentTarget.value })}
      />
      <div class="filters">
        {facets.map(({ name, title, groups }) => (
          <Filter
            name={name}
            title={say(title)}
            value={search.groups[name] ?? ""}
            choices={groups.map(({ key, label }) => [key, say(label)])}
            onChange={(key) => narrow({ groups: { ...search.groups, [name]: key } })}
          />
        ))}
        {!table && (
          <Filter
            name="owned"
            title={t("Owned")}
            value={search.owned}
            choices={[
              ["yes", t("yes")],
              ["no", t("no")],
            ]}
            onChange={(owned) => narrow({ owned: owned as PoolSearch["owned"] })}
          />
        )}
      </div>
      <ProblemList problems={problems} />
      {found && (
        <p class="muted" role="status">
          {t("Cards found: {total}", { total: found.total })}
        </p>
      )}
      {found?.total === 0 && (
        <button onClick={() => narrow(EVERYTHING)}>{t("Clear the search and filters")}</button>
      )}
      <ul class="found">
        {found?.cards.map((entry) => (
          <li key={entry.face.number} data-number={entry.face.number}>
            <button
              class="open"
              aria-label={`${say(entry.face.name)}: ${say(entry.summary)}`}
              onClick={() => onOpen(entry)}
            >
              <Card game={game.name} face={entry.face} />
            </button>
            {controls(entry)}
          </li>
        ))}
      </ul>
      {found && found.pages > 1 && (
        <nav class="row ends pager">
          <button aria-disabled={found.page === 0} onClick={() => turnTo(found.page - 1)}>
            {t("Previous")}
          </button>
          {found.page + 1} / {found.pages}
          <button
            aria-disabled={found.page + 1 === found.pages}
            onClick={() => turnTo(found.page + 1)}
          >
            {t("Next")}
          </button>
        </nav>
      )}
    </section>
  );
}

interface FilterProps {
  name: string;
  title: string;
  value: string;
  choices: [string, string][];
  onChange: (value: string) => void;
}

function Filter({ name, title, value, choices, onChange }: FilterProps) {
  const { t } = useWords();
  return (
    <select
      name={name}
      class={value && "chosen"}
      aria-label={title}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">{value ? `${title}: ${t("any")}` : title}</option>
      {choices.map(([key, label]) => (
        <option value={key}>{`${title}: ${label}`}</option>
      ))}
    </select>
  );
}

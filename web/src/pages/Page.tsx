import "./pages.css";
import type { ComponentChildren } from "preact";
import { LanguageSwitch, useWords } from "../language";
import { hasOwnerToken } from "../parts/owner";

export function Page({ game = "", children }: { game?: string; children: ComponentChildren }) {
  const { t } = useWords();
  const brand = (
    <>
      <img src="icon.svg" alt="" width={28} height={28} /> 札場 Fudaba
    </>
  );
  return (
    <div class="page" data-game={game}>
      <header class="bar">
        <span class="wide">
          {hasOwnerToken() ? (
            <a class="button quiet" href="#/">
              {brand}
            </a>
          ) : (
            <span class="brand">{brand}</span>
          )}
        </span>
        <LanguageSwitch />
      </header>
      <main class="stack">{children}</main>
      <footer class="muted">
        {t(
          "Fudaba is an unofficial fan project, with no tie to the games' publishers. No list of the printed cards' values is known to be published, so the built-in cards are stand-ins: we invented their values and drew their pictures.",
        )}
      </footer>
    </div>
  );
}

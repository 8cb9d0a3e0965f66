// The rule options that players agreed on: remembered, carried in a link, and put into the rules.

import type { GameInfo, RulebookLine, RulebookOption, Translated } from "../messages";
import { keep, recall } from "../parts/storage";

export type Chosen = Record<string, string>;

const FIELD = /\{(\w+)\}/g;

/** The words that replace it, or nothing if the options that it rests on are the standard ones. */
export function asAgreed(
  game: GameInfo,
  rules: Chosen,
  { agreed = [] }: Pick<RulebookLine, "agreed">,
): Translated | undefined {
  const changed = changedOptions(game, rules);
  const named = agreed.flatMap(({ en, when = {} }) => [
    ...Object.keys(when),
    ...[...en.matchAll(FIELD)].map((field) => field[1]!),
  ]);
  if (!named.some((name) => name in changed)) return undefined;
  const value = (name: string) =>
    changed[name] ?? game.options.find((it) => it.name === name)!.default;
  const holding = agreed.filter(({ when = {} }) =>
    Object.entries(when).every(([name, wanted]) => value(name) === wanted),
  );
  const words = (language: keyof Translated) =>
    holding.map((it) => it[language].replace(FIELD, (_, name: string) => value(name)));
  return { en: words("en").join(" "), ja: words("ja").join("") };
}

export function adapted(game: GameInfo, rules: Chosen, line: RulebookLine): Translated {
  return asAgreed(game, rules, line) ?? line;
}

/** Those that differ from the standard. A link or another release may name any, so each is checked. */
export function changedOptions(game: GameInfo, rules: Chosen): Chosen {
  const changed = game.options.filter((option) => {
    const value = rules[option.name];
    return value !== undefined && value !== option.default && isOffered(option, value);
  });
  return Object.fromEntries(changed.map(({ name }) => [name, rules[name]!]));
}

function isOffered({ values, low = 0, high = 0 }: RulebookOption, value: string): boolean {
  if (values) return values.some((choice) => choice.value === value);
  return /^\d+$/.test(value) && low <= Number(value) && Number(value) <= high;
}

const asQuery = (rules: Chosen) => new URLSearchParams(rules).toString();

export const fromQuery = (game: GameInfo, query: string) =>
  changedOptions(game, Object.fromEntries(new URLSearchParams(query)));

/** The rules page under these options, at one rule if it is given. */
export function rulesLink(game: GameInfo, rules: Chosen, id = ""): string {
  const query = asQuery(changedOptions(game, rules));
  return `#/rules/${game.name}${id && `/${id}`}${query && `?${query}`}`;
}

/** The new-game page opens with the options that were last remembered. */
export const rememberRules = (game: string, rules: Chosen) => keep(`${game} rules`, asQuery(rules));
export const lastRules = (game: GameInfo) => fromQuery(game, recall(`${game.name} rules`));

// Cutting a set's uncut photos into one for each card, which then wait in the set as drafts.

import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../../decks/kept";
import type { Translated } from "../../messages";
import { call, contentOf, problemsOf } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { eachFile } from "./eachFile";
import { type Grid, gridOf, pocketsOf } from "./grid";
import { closePhoto, jpegOf, openPhoto } from "./images";
import { straighten } from "./straighten";
import { forgetUncut, keepUncut, uncutPhoto, uncutPhotos } from "./uncut";

/** The grid stays for the next photo. What is said of single pockets holds only for `photo`. */
export interface Plan {
  grid: Grid;
  photo: string;
  skipped: number[];
  turns: Record<number, number>;
}

const AS_THEY_LIE = { skipped: [], turns: {} };

export function useCutting(game: string, setId: string, onCut: () => void) {
  const planKey = `sets/${game}/${setId}/grid`;
  const [uncut, setUncut] = useState<string[]>();
  const [opened, setOpened] = useState<{ key: string; photo: HTMLImageElement }>();
  const [kept, setKept] = useState(
    () => recall<Plan>(planKey) ?? { grid: gridOf(3, 3), photo: "", ...AS_THEY_LIE },
  );
  const [refused, setRefused] = useState<Translated[]>([]);
  const { run, busy, problems } = useAction();
  const first = uncut?.[0] ?? "";
  const planFor = (photo: string): Plan =>
    kept.photo === photo ? kept : { grid: kept.grid, photo, ...AS_THEY_LIE };
  const list = () => uncutPhotos(setId).then(setUncut);

  useEffect(() => run(list), []);
  useEffect(() => {
    if (!first) return;
    const opening = uncutPhoto(first).then(openPhoto);
    opening.then(
      (photo) => setOpened({ key: first, photo }),
      (error) => setRefused(problemsOf(error)),
    );
    return () => void opening.then(closePhoto, () => {});
  }, [first]);

  function change(changes: Partial<Plan>) {
    const plan = { ...planFor(first), ...changes };
    setKept(plan);
    keep(planKey, plan);
  }

  function skip(place: number) {
    const { skipped } = planFor(first);
    const others = skipped.filter((it) => it !== place);
    change({ skipped: skipped.includes(place) ? others : [...others, place] });
  }

  function turn(place: number) {
    const { turns } = planFor(first);
    change({ turns: { ...turns, [place]: ((turns[place] ?? 0) + 1) % 4 } });
  }

  function setGrid(grid: Grid) {
    const sameOrder = (["rows", "columns", "turns"] as const).every(
      (it) => grid[it] === kept.grid[it],
    );
    change({ grid, ...(sameOrder ? {} : AS_THEY_LIE) });
  }

  async function add(files: File[]) {
    const byName = new Intl.Collator("en", { numeric: true }); // as a camera numbers them
    files.sort((one, other) => byName.compare(one.name, other.name));
    const keepOne = async (file: File) => {
      closePhoto(await openPhoto(file));
      await keepUncut(setId, file);
    };
    setRefused(await eachFile(files, keepOne));
    await list();
  }

  /** A photo is forgotten last. If it is cut again after a reload, the set takes no card twice. */
  async function cut(key: string) {
    const [{ grid, skipped, turns }, photo] = [planFor(key), await uncutPhoto(key).then(openPhoto)];
    const pictures = [];
    for (const [place, pocket] of pocketsOf(grid).flat().entries()) {
      if (skipped.includes(place)) continue;
      pictures.push(await jpegOf(straighten(photo, pocket, turns[place])).then(contentOf));
    }
    closePhoto(photo);
    await call("photos.add_drafts", { game, card_set: setId, pictures });
    onCut();
    await discard(key);
  }

  async function discard(key: string) {
    await forgetUncut(key);
    setRefused([]);
    await list();
  }

  async function cutAll() {
    for (const key of uncut ?? []) await cut(key);
  }

  return {
    left: uncut?.length,
    photo: opened?.key === first ? opened.photo : undefined,
    plan: planFor(first),
    busy,
    problems: [...refused, ...problems],
    skip,
    turn,
    setGrid,
    add: (files: File[]) => run(() => add(files)),
    cut: () => run(() => cut(first)),
    cutAll: () => run(cutAll),
    discard: () => run(() => discard(first)),
  };
}

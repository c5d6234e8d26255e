// Each folder's messages load with its code. The build writes the calls to `addCatalogue` and
// `translated`: see scripts/feature-catalogues.ts.

import { i18n, type Messages } from '@lingui/core';
import type { Locale } from '@parley/ui-kit';

type Catalogue = Record<Locale, () => Promise<{ messages: Messages }>>;

const catalogues: Catalogue[] = [];

/** More than one after a change of language, so that code which arrives meanwhile has both. */
const locales = new Set<Locale>();

export function addCatalogue(catalogue: Catalogue) {
  catalogues.push(catalogue);
}

export async function loadCatalogues(locale: Locale) {
  locales.add(locale);
  await loadMissing();
}

/** Holds a lazily loaded module back until its messages are there. */
export async function translated<Module>(loading: Promise<Module>) {
  const module = await loading;
  await loadMissing();
  return module;
}

const loaded = new Set<Catalogue[Locale]>();

async function loadMissing() {
  const loads = [...locales].flatMap((locale) =>
    catalogues.map(async ({ [locale]: load }) => {
      if (loaded.has(load)) return;
      i18n.load(locale, (await load()).messages);
      loaded.add(load);
    }),
  );
  await Promise.all(loads);
}

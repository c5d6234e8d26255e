import type { Template } from '@parley/kit';
import type { Locale } from '@parley/schema';
import type { ProgramFacts } from './recipients';

type Wording = (name: string) => [subject: string, ...paragraphs: string[]];

const opening = { 'en-GB': 'Open the program', 'fr-FR': 'Ouvrir le programme' };

/** A mail that names a program, and leads to it or to another page. */
export function notice(
  wordings: Record<Locale, Wording>,
  { labels = opening, pathOf = (id: string) => `/programs/${id}` } = {},
): Template<ProgramFacts> {
  const letterIn =
    (locale: Locale) =>
    ({ id, name }: ProgramFacts) => {
      const [subject, ...paragraphs] = wordings[locale](name);
      return { subject, paragraphs, action: { label: labels[locale], path: pathOf(id) } };
    };
  return { 'en-GB': letterIn('en-GB'), 'fr-FR': letterIn('fr-FR') };
}

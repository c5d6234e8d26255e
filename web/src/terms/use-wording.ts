import { useLingui } from '@lingui/react/macro';

/** A legal document in the reader's language where it has been translated, and else in English. */
export function useWording() {
  const { i18n } = useLingui();
  const { locale } = i18n;
  const choose = (english: string, french: string | null) =>
    locale === 'fr-FR' ? (french ?? english) : english;

  return {
    nameOf: (document: { englishName: string; frenchName: string | null }) =>
      choose(document.englishName, document.frenchName),
    textOf: (version: { englishText: string; frenchText: string | null }) =>
      choose(version.englishText, version.frenchText),
  };
}

import { useLingui } from '@lingui/react/macro';
import { countryCodes, languageCodes, skillNames, type SkillName } from '@parley/schema';
import { useMemo } from 'react';
import { skillLabels } from './skills';

/** The names of countries, languages and skills in the viewer's language, and each as options. */
export function useVocabulary() {
  const { i18n } = useLingui();
  const { locale } = i18n;

  return useMemo(() => {
    const { compare } = new Intl.Collator(locale);
    const named = <Value extends string>(
      values: readonly Value[],
      name: (of: Value) => string,
    ) => ({
      name,
      options: values
        .map((value) => ({ value, label: name(value) }))
        .sort((one, other) => compare(one.label, other.label)),
    });

    function namesOf(type: 'region' | 'language') {
      const names = new Intl.DisplayNames(locale, { type });
      // French names its languages in lower case, and here each stands alone.
      return (code: string) =>
        (names.of(code) ?? code).replace(/^./u, (first) => first.toUpperCase());
    }

    return {
      countries: named(countryCodes, namesOf('region')),
      languages: named(languageCodes, namesOf('language')),
      skills: named<SkillName>(skillNames, (skill) => i18n._(skillLabels[skill])),
    };
  }, [i18n, locale]);
}

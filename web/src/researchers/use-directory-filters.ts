import { useLingui } from '@lingui/react/macro';
import type { Filter } from '../lists/list-filters';
import type { ListState } from '../lists/use-list';
import { useVocabulary } from './use-vocabulary';

/** The directory's filters, and what the URL asks of them. An unknown value filters nothing. */
export function useDirectoryFilters(list: ListState) {
  const { t } = useLingui();
  const { skills, languages, countries } = useVocabulary();

  const yesOrNo = (yes: string, no: string) => [
    { value: 'yes', label: yes },
    { value: 'no', label: no },
  ];
  const filters: Filter[] = [
    { name: 'skill', label: t`Skill`, allLabel: t`All skills`, options: skills.options },
    {
      name: 'language',
      label: t`Language`,
      allLabel: t`All languages`,
      options: languages.options,
    },
    { name: 'country', label: t`Country`, allLabel: t`All countries`, options: countries.options },
    {
      name: 'available',
      label: t`Availability`,
      allLabel: t`Any availability`,
      options: yesOrNo(t`Available`, t`Unavailable`),
    },
    {
      name: 'strike-force',
      label: t`Strike Force`,
      allLabel: t`All researchers`,
      options: yesOrNo(t`In the Strike Force`, t`Outside the Strike Force`),
    },
  ];

  const chosen = <Value>(name: string, options: { value: Value }[]) =>
    options.find(({ value }) => value === list.get(name))?.value;
  const answers = new Map<string | undefined, boolean>([
    ['yes', true],
    ['no', false],
  ]);

  const filter = {
    search: list.search,
    skill: chosen('skill', skills.options),
    language: chosen('language', languages.options),
    country: chosen('country', countries.options),
    isAvailable: answers.get(list.get('available')),
    isStrikeForceMember: answers.get(list.get('strike-force')),
  };
  return { filters, filter };
}

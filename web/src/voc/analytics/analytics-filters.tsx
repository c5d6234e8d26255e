import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { programTypes, timeSteps, type FieldError } from '@parley/schema';
import { Select } from '@parley/ui-kit';
import { DayFields, PeriodOrDaysPicker } from '../../figures/chosen-days';
import { optionsOf } from '../../forms/options-of';
import { ListFilters, type Filter } from '../../lists/list-filters';
import { useList } from '../../lists/use-list';
import { typeNames } from '../../programs/program-names';
import { readChoices, usualPeriod } from './choices';

const stepNames = { DAY: msg`By day`, WEEK: msg`By week`, MONTH: msg`By month` };

interface Props {
  workspaces: Filter['options'];
  flaws: FieldError[];
}

export function AnalyticsFilters({ workspaces, flaws }: Props) {
  const { t } = useLingui();
  const list = useList();
  const { step, filter } = readChoices(list);

  const time = (
    <>
      <PeriodOrDaysPicker usual={usualPeriod} withDates={{ mode: step }} />
      <Select
        label={t({ message: 'Step', context: 'time' })}
        isLabelHidden
        options={optionsOf(timeSteps, stepNames)}
        value={step}
        onChange={(mode) => list.change({ mode })}
      />
    </>
  );

  return (
    <>
      <ListFilters
        list={list}
        actions={time}
        filters={[
          {
            name: 'workspaces',
            label: t`Workspaces`,
            allLabel: t`All workspaces`,
            options: workspaces,
            isMultiple: true,
            isSelfExplanatory: true,
          },
          {
            name: 'type',
            label: t`Program type`,
            allLabel: t`All program types`,
            options: optionsOf(programTypes, typeNames),
          },
        ]}
      />
      {!filter.period && <DayFields days={filter} flaws={flaws} />}
    </>
  );
}

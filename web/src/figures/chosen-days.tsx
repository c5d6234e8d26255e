import { useLingui } from '@lingui/react/macro';
import { calendarDate, dayIn, daysOf, periods, type FieldError, type Period } from '@parley/schema';
import { DateField, Inline, Select } from '@parley/ui-kit';
import { describeFlaw } from '../flaws/describe-flaw';
import { optionsOf } from '../forms/options-of';
import { useList, type ListState } from '../lists/use-list';
import { periodNames } from './period-picker';

/** A period, or else two days, as the URL has them. */
export function readDays({ get, getAll }: ListState, usual: Period) {
  const day = (name: string) => calendarDate.safeParse(get(name)).data;
  const [from, to] = [day('from'), day('to')];
  // `period=DATES` keeps the two fields on the page while both are empty.
  const hasDates = get('period') === 'DATES' || Boolean(from ?? to);
  return { period: hasDates ? undefined : (getAll('period', periods).at(0) ?? usual), from, to };
}

export const isAboutDays = ({ path }: FieldError) => path === 'from' || path === 'to';

interface PickerProps {
  usual: Period;
  /** Parameters to put in the URL along with chosen dates. */
  withDates?: Record<string, string>;
}

export function PeriodOrDaysPicker({ usual, withDates }: PickerProps) {
  const { t } = useLingui();
  const list = useList();
  const shown = readDays(list, usual).period;

  function choose(period: Period | 'DATES') {
    // Chosen dates start as those of the period, by the viewer's own calendar.
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const days = daysOf(shown ?? usual, dayIn(timeZone, new Date()));
    const dates = period === 'DATES' ? { ...days, ...withDates } : { from: null, to: null };
    list.change({ period, ...dates });
  }

  return (
    <Select
      label={t`Period`}
      isLabelHidden
      options={[...optionsOf(periods, periodNames), { value: 'DATES', label: t`Chosen dates` }]}
      value={shown ?? 'DATES'}
      onChange={choose}
    />
  );
}

interface FieldsProps {
  days: Pick<ReturnType<typeof readDays>, 'from' | 'to'>;
  /** What the server found wrong. It alone knows which day it is in the platform's time zone. */
  flaws: FieldError[];
}

export function DayFields({ days, flaws }: FieldsProps) {
  const { t } = useLingui();
  const list = useList();

  function connect(name: 'from' | 'to') {
    const flaw = flaws.find(({ path }) => path === name);
    return {
      value: days[name] ?? null,
      error: flaw && describeFlaw(flaw),
      onChange: (day: string | null) =>
        list.change({ period: 'DATES', [name]: day }, { replace: true }),
    };
  }

  return (
    <Inline align="start">
      <DateField label={t({ message: 'From', context: 'day' })} {...connect('from')} />
      <DateField label={t({ message: 'To', context: 'day' })} {...connect('to')} />
    </Inline>
  );
}

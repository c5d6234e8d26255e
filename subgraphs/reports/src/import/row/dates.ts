import { CalendarDateTime } from '@internationalized/date';
import type { DateOrder } from '@parley/schema';
import { plain, Unreadable } from '../file/sheet';

const monthNames = ['en', 'fr'].flatMap((locale) =>
  Array.from({ length: 12 }, (_, index) => {
    const format = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
    return { name: plain(format.format(Date.UTC(2000, index))), month: index + 1 };
  }),
);

/** A name or its start, if that is the start of no other month's. */
function monthNamed(word: string) {
  const start = plain(word);
  const months = new Set(
    monthNames.filter(({ name }) => name.startsWith(start)).map(({ month }) => month),
  );
  return start.length >= 3 && months.size === 1 ? [...months][0] : undefined;
}

const timeOfDay =
  /(?:T|,? (?:at |à )?)(?<hour>\d\d?)[:h](?<minute>\d\d)(?::(?<second>\d\d)(?<fraction>[.,]\d+)?)? ?(?:(?<half>[ap])\.?m\.?)? ?(?<zone>Z|UTC|GMT)? ?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?)?$/i;

const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun|lun|mardi|mer|jeu|ven|sam|dim)[a-z]*\.?,? /i;

/** A date's three parts in their order, and its time. */
function split(cell: string) {
  const text = cell.slice(0, 100).replace(/\s+/g, ' ').trim();
  const time = timeOfDay.exec(text);
  const parts = text
    .slice(0, time?.index)
    .replace(weekday, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b/i, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[-/., ]+/)
    .filter(Boolean);
  return { parts, time: time?.groups ?? {} };
}

/** The only order in which a date of three numbers exists. In `13/02/21`, the year may be first. */
export function orderProvenBy(cell: string): DateOrder | undefined {
  const [first, second] = (/^\s*(\d\d?)[-/. ]+(\d\d?)[-/. ]+\d{4}/.exec(cell) ?? [])
    .slice(1)
    .map(Number);
  if (!first || !second || first > 12 === second > 12) return undefined;
  return first > 12 ? 'DAY_FIRST' : 'MONTH_FIRST';
}

function yearMonthDay(parts: string[], order: DateOrder | null) {
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return [first, monthNamed(second) ?? second, third];
  if (!/^(\d\d){1,2}$/.test(third)) return [];

  const year = third.padStart(4, '20');
  if (monthNamed(first)) return [year, monthNamed(first), second];
  if (monthNamed(second)) return [year, monthNamed(second), first];
  if (!/^\d\d? \d\d?$/.test(`${first} ${second}`)) return [];

  const isEitherWay = third.length === 4 && Number(first) === Number(second);
  if (!order && !isEitherWay) throw new Unreadable({ code: 'AMBIGUOUS_DATE' });
  return order === 'DAY_FIRST' ? [year, second, first] : [year, first, second];
}

/** A date without a time is its midnight, and a time without an offset is in the given zone. */
export function readDate(cell: string, order: DateOrder | null, timeZone: string): Date {
  const { parts, time } = split(cell);
  const numberOf = (name: string) => Number(time[name]?.replace(',', '.') ?? 0);
  const [year = NaN, month = NaN, day = NaN] = yearMonthDay(parts, order).map(Number);
  const afternoon = time.half?.toLowerCase() === 'p' ? 12 : 0;
  const hour =
    time.half && numberOf('hour') <= 12 ? (numberOf('hour') % 12) + afternoon : numberOf('hour');
  const fields = [year, month, day, hour, numberOf('minute'), numberOf('second')] as const;

  // The constructor moves a day that doesn't exist to the nearest that does.
  const local = fields.every(Number.isInteger) && new CalendarDateTime(...fields);
  const isReal = local && local.month === month && local.day === day;
  const isTime =
    hour < 24 && numberOf('minute') < 60 && numberOf('second') < 60 && numberOf('hours') < 15;
  if (!isReal || !isTime || year < 1970) throw new Unreadable({ code: 'INVALID_DATE' });

  const offset = (time.sign === '-' ? -1 : 1) * (numberOf('hours') * 60 + numberOf('minutes'));
  const start = local.toDate((time.zone ?? time.sign) ? 'UTC' : timeZone);
  return new Date(
    start.getTime() - offset * 60_000 + Math.floor(numberOf('fraction') * 1000 + 1e-6),
  );
}

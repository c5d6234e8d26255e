const formats = new Map<string, Intl.DateTimeFormat>();

/** The day that it is in a time zone, as YYYY-MM-DD. */
export function dayIn(timeZone: string, time: Date): string {
  // Canadian English writes a date as ISO 8601 does.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-CA', { timeZone });
  formats.set(timeZone, format);
  return format.format(time);
}

/** The month that it is in a time zone, as YYYY-MM. */
export const monthIn = (timeZone: string, time: Date) => dayIn(timeZone, time).slice(0, 7);

/** The first and the last day of a YYYY-MM month. */
export function daysOfMonth(month: string) {
  const [year = 0, number = 0] = month.split('-').map(Number);
  const length = new Date(Date.UTC(year, number, 0)).getUTCDate();
  return { start: `${month}-01`, end: `${month}-${length}` };
}

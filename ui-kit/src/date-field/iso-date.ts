import { parseDate, type CalendarDate } from '@internationalized/date';

/** Null for anything but a real `YYYY-MM-DD` day, since a value may come straight from the URL. */
export function readDate(iso: string | null | undefined): CalendarDate | null {
  try {
    return iso ? parseDate(iso) : null;
  } catch {
    return null;
  }
}

// Targets are counted on the program's wall clock, so that a day after 10:00 is 10:00, also when
// summer time starts. With business days, that clock stands still on Saturday and Sunday.

import { fromAbsolute, toCalendarDateTime } from '@internationalized/date';
import { days } from '@parley/kit';

export interface Calendar {
  countsBusinessDays: boolean;
  timeZone: string;
}

const aMonday = Date.UTC(2001, 0, 1);
const week = days(7);
const countedWeek = ({ countsBusinessDays }: Calendar) => days(countsBusinessDays ? 5 : 7);

/** How many milliseconds the calendar has counted by a moment, from a fixed origin. */
export function countAt(calendar: Calendar, moment: Date) {
  const onTheWall = moment.getTime() + fromAbsolute(moment.getTime(), calendar.timeZone).offset;
  const weeks = Math.floor((onTheWall - aMonday) / week);
  const intoWeek = onTheWall - aMonday - weeks * week;
  return weeks * countedWeek(calendar) + Math.min(intoWeek, countedWeek(calendar));
}

/** The reverse. The count that holds all through a weekend gives its end. */
export function momentOf(calendar: Calendar, count: number) {
  const weeks = Math.floor(count / countedWeek(calendar));
  const onTheWall = aMonday + weeks * week + (count - weeks * countedWeek(calendar));
  return toCalendarDateTime(fromAbsolute(onTheWall, 'UTC')).toDate(calendar.timeZone, 'later');
}

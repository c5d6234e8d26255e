// The form speaks of whole days in the viewer's zone, and the API of moments.

import { availabilityRules, calendarDate } from '@parley/schema';
import * as z from 'zod/mini';

export function dayOf(moment: Date) {
  const shifted = moment.getTime() - moment.getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 10);
}

const firstMoment = z.pipe(
  z.pipe(
    z.pipe(
      z.nullable(z.string()),
      z.transform((day) => day ?? ''),
    ),
    calendarDate,
  ),
  z.transform((day): Date | null => new Date(`${day}T00:00`)),
);

const lastMoment = z.pipe(
  calendarDate,
  z.transform((day) => new Date(`${day}T23:59:59.999`)),
);

export const absenceRules = (now: Date) =>
  z.pipe(
    z.object({ unavailableStartAt: firstMoment, unavailableEndAt: z.nullable(lastMoment) }),
    availabilityRules(now),
  );

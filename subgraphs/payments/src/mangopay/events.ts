import { days, later, type Context } from '@parley/kit';
import { event } from './answers';
import { readAll, unixTime } from './client';

/** Mangopay refuses to list an event that is over 45 days old. */
export const readEvents = (ctx: Context, type: string, since = later(ctx.clock.now(), -days(44))) =>
  readAll(ctx, '/events', event, {
    EventType: type,
    AfterDate: `${unixTime(since)}`,
    Sort: 'Date:ASC',
  });

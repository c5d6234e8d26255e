/** The source of all business time. SQL's `now()` is for the job queue's own timers alone. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

/** A clock that stands still until it is moved, for the demo's story and for tests. */
export class ManualClock implements Clock {
  constructor(private time: Date) {}

  now() {
    return new Date(this.time);
  }

  advance(milliseconds: number) {
    this.time = later(this.time, milliseconds);
  }
}

export const seconds = (count: number) => count * 1000;
export const minutes = (count: number) => seconds(count * 60);
export const hours = (count: number) => minutes(count * 60);
export const days = (count: number) => hours(count * 24);

export const later = (time: Date, milliseconds: number) => new Date(time.getTime() + milliseconds);

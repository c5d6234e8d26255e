import { formatted } from './text';

export function isTimeZone(timeZone: string) {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** A name such as Europe/Paris. Some versions of Node would also take an offset, and others not. */
export const timeZoneName = formatted({
  maxCharacters: 100,
  tidy: (timeZone) =>
    isTimeZone(timeZone)
      ? new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
      : timeZone,
  findFlaw: (name) =>
    /^[a-z]/i.test(name) && isTimeZone(name) ? undefined : { code: 'INVALID_TIME_ZONE' },
});

import { parsesAsUrl } from './parses-as-url';

const asciiLabel = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;

/** Whether this is a name of two labels or more, in any script, and not an IP address. */
export function isDomainName(name: string): boolean {
  // The URL parser would decode escapes and drop what is invisible.
  if (/[^\p{L}\p{M}\p{Nd}._-]|\p{Default_Ignorable_Code_Point}|(?:^|\.)-|-(?:\.|$)/u.test(name))
    return false;
  if (!parsesAsUrl(`http://${name}`)) return false;
  const { hostname } = new URL(`http://${name}`);
  const labels = hostname.split('.');
  return (
    hostname.length <= 253 &&
    labels.length >= 2 &&
    labels.every((label) => asciiLabel.test(label)) &&
    /^[a-z][a-z\d-]+$/.test(labels.at(-1) ?? '')
  );
}

const sharedTopLevelNames =
  /^(?:app|biz|cloud|com|dev|edu|gov|info|int|mil|net|online|org|shop|site|xyz)$/i;

/** Whether one organization could hold all of this top-level name, as with `internal` or a brand. */
export const isOwnTopLevelName = (name: string) =>
  /^[a-z]{3,63}$/i.test(name) && !sharedTopLevelNames.test(name);

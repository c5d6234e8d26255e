export interface Path {
  /** As a browser would send it, without a final slash. */
  spelling: string;
  /** Decoded once, after `.` and `..` are resolved. */
  segments: string[];
  /** What a lenient server could make of it: no case, escapes, `;parameters` or empty segments. */
  looseSegments: string[];
  /** Whether servers disagree on where it leads, as with `/shop/..%2Fadmin`. */
  isAmbiguous: boolean;
}

const utf8 = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

/** Unlike `decodeURIComponent`, it gets past a broken escape. */
export const decode = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    utf8.decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );

/** Each proxy on the way may decode once. */
const decodeFully = (path: string) => decode(decode(decode(path)));

const splitLoosely = (decoded: string) =>
  decoded
    .toLowerCase()
    .split(/[/\\]/)
    .map((segment) => segment.replace(/[;?#\0].*/s, '').trim())
    .filter((segment) => segment !== '' && segment !== '.');

export function readPath(typed: string): Path {
  const spelling = new URL(`http://host${typed}`).pathname.replace(/\/$/, '');
  const decoded = decodeFully(typed);
  const looseSegments = splitLoosely(decodeFully(spelling));
  const hasDoubtfulSlash = /%2f|%5c|%25|;|\/\//i.test(typed);
  return {
    spelling,
    segments: spelling.split('/').slice(1).map(decode),
    looseSegments,
    isAmbiguous:
      looseSegments.includes('..') ||
      (hasDoubtfulSlash && splitLoosely(decoded).includes('..')) ||
      decode(decoded) !== decoded,
  };
}

export const startsWith = (segments: string[], start: string[]) =>
  start.every((segment, index) => segment === segments[index]);

import { limits } from '@parley/schema';
import { JSONParser, TokenType } from '@streamparser/json';
import { z } from 'zod';
import type { Text } from './decode';
import { Unreadable } from './sheet';

const deepest = 50;

const page = z.object({ data: z.unknown().refine(Boolean) });

/**
 * The entries of one page of HackerOne's API, of several pages that follow each other or stand in
 * an array, or of a plain array. The answer for a single report is a page of one.
 */
export async function* entriesOf({ head, read }: Text): AsyncGenerator {
  const isArray = head.trimStart().startsWith('[');
  const paths = [isArray ? '$.*' : '$.data.*'];
  const parser = new JSONParser({
    paths,
    keepStack: false,
    separator: '',
    stringBufferSize: 65_536,
  });

  const found: unknown[] = [];
  let single: [string, unknown][] = [];
  let depth = 0;
  let held = 0;
  let hasData = isArray;

  parser.onValue = ({ key, value }) => {
    held = 0;
    if (typeof key === 'string') single.push([key, value]);
    else for (const entry of [page.safeParse(value).data?.data ?? value].flat()) found.push(entry);
  };
  parser.onToken = ({ token, value }) => {
    if (depth === 1 && value === 'data') hasData = true;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (depth > deepest || single.length > limits.importColumns) throw new Error('Not a report.');
    if (depth > 0 || token !== TokenType.RIGHT_BRACE) return;

    // A page without data, such as an error's, is an entry that is no report.
    if (single.length > 0 || !hasData) found.push(Object.fromEntries(single));
    [single, hasData] = [[], isArray];
  };

  for await (const piece of read()) {
    held += piece.length;
    if (held > limits.importRowBytes) throw new Unreadable({ code: 'ROW_TOO_LARGE' });
    try {
      parser.write(piece);
    } catch {
      throw new Unreadable({ code: 'INVALID_JSON' });
    }
    yield* found.splice(0);
  }
  if (depth > 0) throw new Unreadable({ code: 'INVALID_JSON' });
}

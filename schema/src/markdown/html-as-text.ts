import type { Html } from 'mdast';
import type { Handler } from 'mdast-util-to-hast';

/** HTML appears as it was typed, since in a report it is usually the payload. */
export const htmlAsText: Handler = (_state, { value }: Html) => ({
  type: 'element',
  tagName: 'samp',
  properties: {},
  children: [{ type: 'text', value }],
});

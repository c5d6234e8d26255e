import { parseMarkdown, type Context } from '@parley/kit';
import { loginKey } from '@parley/schema';
import { userFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import type { Nodes } from 'mdast';
import type { ReportRow } from '../report/report.table';
import { teamOf } from '../watcher/team';
import { addWatchers } from '../watcher/watch-report';

/** The sign follows no word, as it would in an address. */
const mention = /(?<![\p{L}\p{N}_.@/])@([\p{L}\p{M}\p{Nd}&-]+)/gu;

const namesIn = (text: string) =>
  Array.from(text.matchAll(mention), ([, name = '']) => loginKey(name));

/** Code and quotations name nobody: they are often pasted from the report. */
function proseOf(node: Nodes): string[] {
  if (node.type === 'text') return [node.value];
  return 'children' in node && node.type !== 'blockquote' ? node.children.flatMap(proseOf) : [];
}

function mentionsIn(markdown: string) {
  if (namesIn(markdown).length === 0) return [];
  const tree = parseMarkdown(markdown)?.tree;
  return (tree ? proseOf(tree) : [markdown]).flatMap(namesIn);
}

/**
 * Makes watchers of the members whom a note names as `@username`, and gives their ids. After an edit,
 * only those count whom its former text did not name.
 */
export async function mentionMembers(ctx: Context, report: ReportRow, body: string, former = '') {
  const names = new Set(mentionsIn(body));
  for (const name of mentionsIn(former)) names.delete(name);
  if (names.size === 0) return [];

  const teamIds = (await teamOf(ctx, report.programId)).map(({ id }) => id);
  const team = await ctx.db.select().from(userFacts).where(inArray(userFacts.id, teamIds));
  const mentioned = team.filter(({ username }) => names.has(loginKey(username)));
  await addWatchers(ctx, report.id, mentioned);
  return mentioned.map(({ id }) => id);
}

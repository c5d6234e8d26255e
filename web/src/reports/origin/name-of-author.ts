import { t } from '@lingui/core/macro';

interface Authored {
  author?: { username: string } | null;
  origin: { authorName: string | null } | null;
}

/** An imported name always says so, since it may spell the username of someone else. */
export function nameOfAuthor({ author, origin }: Authored) {
  if (!origin) return author?.username;
  const name = origin.authorName ?? t`Unknown author`;
  return t`${name} (imported)`;
}

import { codeOf } from '@parley/kit';

const reasons: Record<string, string> = {
  ENOENT: 'no such file',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
};

export const explainReadFailure = (path: string, error: unknown) =>
  `Can't read ${path}: ${reasons[codeOf(error)] ?? String(error)}.`;

import type { Scope } from '@parley/schema';
import type { Content } from './content';

export const scopeOf = (
  content?: Pick<Content, 'targets' | 'outOfScopeTargets'> | null,
): Scope => ({
  inScope: content?.targets ?? [],
  outOfScope: content?.outOfScopeTargets ?? [],
});

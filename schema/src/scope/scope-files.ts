import type { Scope } from './read-scope';

/** Exclusions are comments, so that a tool that takes each line for a target doesn't take them. */
export function scopeAsText(program: string, { inScope, outOfScope }: Scope) {
  const exclusions = outOfScope.map((entry) => `# ${entry}`);
  return [
    `# ${program}`,
    '',
    '# In scope',
    ...inScope,
    ...(exclusions.length > 0 ? ['', '# Out of scope', ...exclusions] : []),
    '',
  ].join('\n');
}

export const scopeAsJson = (program: string, { inScope, outOfScope }: Scope) =>
  `${JSON.stringify({ program, inScope, outOfScope }, null, 2)}\n`;

/** `maison-verte-scope`, to which each format adds its ending. */
export const scopeFileStem = (program: string) =>
  [...(program.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), 'scope'].join('-');

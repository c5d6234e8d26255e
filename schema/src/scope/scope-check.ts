export const scopeVerdicts = ['IN_SCOPE', 'EXCLUDED', 'NOT_LISTED'] as const;
export type ScopeVerdict = (typeof scopeVerdicts)[number];

/** Why a target that came close is not in scope. Of several near misses, the first here is given. */
export const scopeReasons = [
  'PARTLY_EXCLUDED',
  'UNCLEAR_EXCLUSION',
  'AMBIGUOUS_PATH',
  'OTHER_QUERY',
  'PATH_CASE',
  'OTHER_PATH',
  'OTHER_PROTOCOL',
  'OTHER_PORT',
  'PARTLY_COVERED',
  'BARE_DOMAIN',
  'SUBDOMAIN',
  'USER_INFO',
  'UNREADABLE',
] as const;
export type ScopeReason = (typeof scopeReasons)[number];

export interface ScopeCheck {
  verdict: ScopeVerdict;
  /** The entry that includes or excludes the target, as it was given. */
  rule?: string;
  /** Only with `NOT_LISTED`. */
  reason?: ScopeReason;
  /** The entry that `reason` is about. */
  nearRule?: string;
}

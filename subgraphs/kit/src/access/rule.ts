import type { ApiScope } from '@parley/schema';
import { Extensions } from 'type-graphql';
import type { Context } from '../context';
import { Refusal } from '../errors/refusal';

/** What an API key must hold. No key passes `SESSION_ONLY`, and every key passes `ANY_SCOPE`. */
export type ScopeNeed = ApiScope | 'ANY_SCOPE' | 'SESSION_ONLY';

const writingScopes: ScopeNeed[] = ['API_WRITE', 'REPORTS_WRITE', 'REPORTS_PROCESS'];

/** Who may reach a field, an entity or a command. Which rows they get is its visibility filter's job. */
export class Rule {
  constructor(
    private readonly scope: ScopeNeed | 'PUBLIC',
    /** Whether this viewer may, given the id of the object that the field is on. */
    private readonly permits: (ctx: Context, id: string) => boolean | Promise<boolean> = () => true,
    private readonly ignoresHold = false,
  ) {}

  /** The same rule, for what a user needs in order to lift a hold on their account. */
  get evenWhenHeld() {
    return new Rule(this.scope, this.permits, true);
  }

  /** Throws if the credential is missing or too weak, and otherwise answers for this object. */
  allows(ctx: Context, id = ''): boolean | Promise<boolean> {
    if (this.scope === 'PUBLIC') return true;
    if (!ctx.identity) throw new Refusal('UNAUTHENTICATED');

    const { credential, scopes, hold } = ctx.identity;
    const isInScope =
      this.scope === 'SESSION_ONLY'
        ? credential.kind === 'SESSION'
        : this.scope === 'ANY_SCOPE' || scopes.includes(this.scope);
    if (!isInScope) throw new Refusal('FORBIDDEN');

    if (!this.ignoresHold) {
      if (hold === 'TWO_FACTOR') throw new Refusal('TWO_FACTOR_SETUP_REQUIRED');
      if (hold === 'TERMS' && writingScopes.includes(this.scope)) {
        throw new Refusal('TERMS_NOT_ACCEPTED');
      }
    }
    return this.permits(ctx, id);
  }
}

export const everyone = new Rule('PUBLIC');

/** For a field that is open to whoever was allowed to load its object. */
export const withParent = new Rule('PUBLIC');

export const signedIn = (scope: ScopeNeed) => new Rule(scope);

/** For a field of a user that is theirs alone. */
export const self = (scope: ScopeNeed) => new Rule(scope, (ctx, id) => ctx.identity?.userId === id);

/** For a command that only another subgraph or a job may send. */
export const service = new Rule('ANY_SCOPE', (ctx) => ctx.identity?.credential.kind === 'SERVICE');

/** Declares the rule of a root field, an entity, or a field with a resolver. All three need one. */
export const Allow = (rule: Rule) => Extensions({ rule });

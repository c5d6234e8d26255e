import { Allow, check, everyone } from '@parley/kit';
import { scopeChecker, scopeCheckRules } from '@parley/schema';
import { Arg, Query, Resolver } from 'type-graphql';
import { ScopeCheck } from './scope-check.type';

@Resolver()
export class ScopeResolver {
  @Query(() => ScopeCheck, {
    description: 'Public. Whether a target falls under a scope, and by which rule.',
  })
  @Allow(everyone)
  scopeCheck(
    @Arg('target', () => String, { description: 'A URL, host, range, store id or name.' })
    target: string,
    @Arg('inScope', () => [String], {
      description: 'What may be tested, one entry in each string.',
    })
    inScope: string[],
    @Arg('outOfScope', () => [String], { nullable: true, description: 'What may not be.' })
    outOfScope?: string[] | null,
  ): ScopeCheck {
    const input = check(scopeCheckRules, { target, inScope, outOfScope: outOfScope ?? [] });
    return scopeChecker(input)(input.target);
  }
}

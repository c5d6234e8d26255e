import { Allow, check, signedIn, withParent } from '@parley/kit';
import {
  limits,
  weaknessSearchRules,
  vulnerabilityTypeOf,
  vulnerabilityTypes,
} from '@parley/schema';
import { Arg, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { VulnerabilityType, Weakness } from './weakness.type';
import { searchWeaknesses, weaknessOf } from './weaknesses';

@Resolver(() => Report)
export class WeaknessResolver {
  @Query(() => [VulnerabilityType], {
    nullable: true,
    description: 'Every type that a report can have.',
  })
  @Allow(signedIn('ANY_SCOPE'))
  vulnerabilityTypes() {
    return vulnerabilityTypes;
  }

  @Query(() => [Weakness], {
    nullable: true,
    description: `Up to ${limits.defaultPageSize} weaknesses, the most often reported first.`,
  })
  @Allow(signedIn('ANY_SCOPE'))
  weaknesses(
    @Arg('search', () => String, {
      nullable: true,
      description: 'A number, words of a name, or a nickname such as XSS.',
    })
    search?: string | null,
  ) {
    const checked = check(weaknessSearchRules, { search: search ?? '' });
    return searchWeaknesses(checked.search, limits.defaultPageSize);
  }

  @FieldResolver(() => VulnerabilityType, {
    nullable: true,
    description: 'Null if none was given.',
  })
  @Allow(withParent)
  vulnerabilityType(@Root() report: ReportRow) {
    return vulnerabilityTypeOf(report.vulnerabilityType);
  }

  @FieldResolver(() => Weakness, { nullable: true, description: 'Its CWE, if one was given.' })
  @Allow(withParent)
  weakness(@Root() report: ReportRow) {
    return weaknessOf(report.cweId);
  }
}

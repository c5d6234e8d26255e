import { Allow, everyone } from '@parley/kit';
import { Arg, Query, Resolver } from 'type-graphql';
import { Cvss } from './cvss.type';
import { scoreCvss } from './score-cvss';

@Resolver()
export class CvssResolver {
  @Query(() => Cvss, { description: 'Public. Scores a CVSS 3.0, 3.1 or 4.0 vector.' })
  @Allow(everyone)
  cvss(
    @Arg('vector', () => String, { description: 'With its prefix; metrics in any order.' })
    vector: string,
  ): Cvss {
    return scoreCvss(vector);
  }
}

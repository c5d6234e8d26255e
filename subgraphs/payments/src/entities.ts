// The other subgraphs' entities that payments adds fields to, or links to.

import { Allow, ExtendedEntity, IdField, signedIn } from '@parley/kit';

@ExtendedEntity('User')
@Allow(signedIn('ANY_SCOPE'))
export class User {
  @IdField()
  id!: string;
}

@ExtendedEntity('Organization')
@Allow(signedIn('ANY_SCOPE'))
export class Organization {
  @IdField()
  id!: string;
}

@ExtendedEntity('Program')
@Allow(signedIn('ANY_SCOPE'))
export class Program {
  @IdField()
  id!: string;
}

@ExtendedEntity('Report')
@Allow(signedIn('REPORTS_READ'))
export class Report {
  @IdField()
  id!: string;
}

// The other subgraphs' entities that reports adds fields to.

import { Allow, ExtendedEntity, IdField, signedIn } from '@parley/kit';
import { Arg, ID } from 'type-graphql';

@ExtendedEntity('Organization')
@Allow(signedIn('ANY_SCOPE'))
export class Organization {
  @IdField()
  id!: string;
}

@ExtendedEntity('Asset')
@Allow(signedIn('ANY_SCOPE'))
export class Asset {
  @IdField()
  id!: string;
}

@ExtendedEntity('Program')
@Allow(signedIn('ANY_SCOPE'))
export class Program {
  @IdField()
  id!: string;
}

export const ProgramIdArg = () => Arg('programId', () => ID, { description: "The program's id." });

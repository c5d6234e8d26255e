import { connectionOf, IdField, ObjectType } from '@parley/kit';
import { Field } from 'type-graphql';

@ObjectType('Asset', 'Something that an organization wants tested.')
export class Asset {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its name within the organization.' })
  title!: string;
}

export const AssetConnection = connectionOf('Asset', Asset);

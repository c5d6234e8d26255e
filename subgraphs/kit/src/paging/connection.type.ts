import { limits } from '@parley/schema';
import { ArgsType, Directive, Field, Int, type ClassType } from 'type-graphql';
import { ObjectType } from '../graphql/object-type';

@ArgsType()
export class PageArgs {
  @Field(() => Int, {
    nullable: true,
    description: `How many to return: ${limits.defaultPageSize} by default, ${limits.pageSize} at most.`,
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: "The previous page's `endCursor`." })
  after?: string | null;
}

@ObjectType('PageInfo', 'Where a page ends.')
@Directive('@shareable')
class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page.' })
  endCursor!: string | null;
}

/** The type of what `paginate` returns, such as `ReportConnection` for `Report`. */
export function connectionOf(name: string, node: ClassType): ClassType {
  @ObjectType(`${name}Connection`, `One page of a list of \`${name}\`.`)
  class Connection {
    @Field(() => [node], { description: 'The items of this page.' })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'Where this page ends.' })
    pageInfo!: PageInfo;

    @Field(() => Int, { nullable: true, description: 'How many items the whole list has.' })
    totalCount!: number;
  }
  return Connection;
}

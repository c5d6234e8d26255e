import { enumType, ObjectType } from '@parley/kit';
import { vulnerabilityLists, type VulnerabilityList } from '@parley/schema';
import { Field, Int } from 'type-graphql';

const VulnerabilityListEnum = enumType(
  'VulnerabilityList',
  vulnerabilityLists,
  'The OWASP Top 10 list that a vulnerability type is from.',
);

@ObjectType('VulnerabilityType', 'A broad category of vulnerability.')
export class VulnerabilityType {
  @Field(() => String, { description: 'Such as `A05:2025`, `API1:2023` or `OTHER`.' })
  code!: string;

  @Field(() => String, { description: 'Its name, in English.' })
  name!: string;

  @Field(() => VulnerabilityListEnum, { description: 'Its list.' })
  list!: VulnerabilityList;
}

@ObjectType('Weakness', "An entry of MITRE's Common Weakness Enumeration.")
export class Weakness {
  @Field(() => Int, { description: '79 for CWE-79.' })
  number!: number;

  @Field(() => String, { description: 'Its name, in English.' })
  name!: string;
}

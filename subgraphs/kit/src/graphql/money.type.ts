import { currencies, type Currency } from '@parley/schema';
import { Directive, Field } from 'type-graphql';
import { enumType } from './enum-type';
import { ObjectType } from './object-type';
import { SafeInt } from './scalars';

export const CurrencyEnum = enumType('Currency', currencies, 'A currency. None is ever converted.');

@ObjectType('Money', 'An amount of one currency.')
@Directive('@shareable')
export class Money {
  @Field(() => SafeInt, { description: 'In minor units: 130000 is 1,300.00.' })
  amount!: number;

  @Field(() => CurrencyEnum, { description: 'The currency of the amount.' })
  currency!: Currency;
}

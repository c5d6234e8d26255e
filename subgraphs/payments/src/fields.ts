// Shorthands for the kinds of field that money is described with.

import { CurrencyEnum, DateTime, Money, SafeInt } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { Arg, Field, ID, Int } from 'type-graphql';

const fieldOf = (type: () => object) => (description: string, options?: { nullable: true }) =>
  Field(type, { description, ...options });

export const nullable = { nullable: true } as const;

export const TextField = fieldOf(() => String);
export const FlagField = fieldOf(() => Boolean);
export const IntField = fieldOf(() => Int);
export const TimeField = fieldOf(() => DateTime);
export const MoneyField = fieldOf(() => Money);
export const AmountField = fieldOf(() => SafeInt);
export const CurrencyField = fieldOf(() => CurrencyEnum);

/** An input's text that can be left out. */
export const OptionalText = (description: string) =>
  Field(() => String, { description, defaultValue: '' });

export const OrganizationIdArg = () =>
  Arg('organizationId', () => ID, { description: "The organization's id." });

export const ReasonArg = (description: string) => Arg('reason', () => String, { description });

export const moneyIn =
  (currency: Currency) =>
  (amount: number): Money => ({ amount, currency });

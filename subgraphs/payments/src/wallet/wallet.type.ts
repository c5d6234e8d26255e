import {
  Allow,
  connectionOf,
  enumType,
  ExtendedEntity,
  IdField,
  Money,
  ObjectType,
  signedIn,
} from '@parley/kit';
import { Field } from 'type-graphql';
import { transferKinds } from '../ledger/ledger.table';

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

@ObjectType('Wallet', "An organization's or a researcher's money in one currency.")
export class Wallet {
  @IdField()
  id!: string;

  @Field(() => Money, { description: 'What it holds.' })
  balance!: Money;
}

export const WalletEntryKindEnum = enumType('WalletEntryKind', transferKinds, 'Why money moved.');

@ObjectType('WalletEntry', 'Money that entered or left a wallet. It never changes.')
export class WalletEntry {
  @IdField()
  id!: string;
}

export const WalletEntryConnection = connectionOf('WalletEntry', WalletEntry);

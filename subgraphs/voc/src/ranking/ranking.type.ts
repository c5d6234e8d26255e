import {
  connectionOf,
  DayField,
  FlagField,
  IntField,
  nullable,
  ObjectType,
  pageArgsOf,
  TextField,
} from '@parley/kit';
import { ArgsType } from 'type-graphql';

@ObjectType('Ranking', "A researcher's place by kudos. Suspended and deleted accounts have none.")
export class Ranking {
  @IntField('From 1. Equal kudos share one.') rank!: number;
  @TextField('Their username.') username!: string;
  @FlagField('Whether their profile is public.') isPublic!: boolean;
  @IntField('Those that they earned in the period, and still have.') kudos!: number;
  @IntField('The accepted reports that earned those kudos. Duplicates can earn some too.')
  acceptedReportCount!: number;
}

export const RankingConnection = connectionOf('Ranking', Ranking);

export const ranksPerPage = 10;

@ArgsType()
export class RankingPageArgs extends pageArgsOf(ranksPerPage) {}

@ArgsType()
export class ChosenDaysArgs {
  @DayField('The first day. This or `to` replaces the period.', nullable) from?: string | null;
  @DayField('The last day. Today at the latest.', nullable) to?: string | null;
}

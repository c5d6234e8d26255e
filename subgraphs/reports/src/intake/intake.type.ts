import {
  connectionOf,
  FlagField,
  IdField,
  IntField,
  nullable,
  ObjectType,
  TextField,
  TimeField,
} from '@parley/kit';
import { Field, InputType } from 'type-graphql';

@ObjectType('IntakeLimits', 'How many reports a researcher may have in review. Null is any number.')
@InputType('IntakeLimitsInput', { description: 'A limit that is left out is removed.' })
export class IntakeLimits {
  @IntField('For every researcher.', nullable) openReports?: number | null;

  @IntField('A lower one, for those of whom no program has accepted a report.', nullable)
  openReportsWithoutValid?: number | null;
}

@ObjectType('Ban', 'Keeps a researcher from sending reports to a program. Earlier ones go on.')
export class Ban {
  @IdField() id!: string;
  @TextField('Why. The researcher reads it.') reason!: string;
  @TimeField('When it began.') createdAt!: Date;
  @TimeField('Null if it lasts until the team lifts it.', nullable) endsAt!: Date | null;
}

export const BanConnection = connectionOf('Ban', Ban);

@InputType('BanInput', { description: 'Why a researcher is banned, and for how long.' })
export class BanInput {
  @TextField('The researcher reads it.') reason!: string;
  @IntField('Without it, the ban lasts until it is lifted.', nullable) days?: number | null;
}

@ObjectType('IntakeAllowance', 'A limit on open reports, as it applies to the viewer.')
class IntakeAllowance {
  @IntField('How many reports they may have in review.') limit!: number;
  @FlagField('Whether it is the lower limit, which their first acceptance ends.')
  isLowered!: boolean;
  @IntField('How many they have. A verdict or a withdrawal frees a place.') used!: number;
  @FlagField('Whether another submission would be refused.') isUsedUp!: boolean;
  @TimeField("The team's target for the next verdict.", nullable) reviewDueAt!: Date | null;
}

@ObjectType('Intake', "A program's rules on new reports, as they apply to the viewer.")
export class Intake {
  @Field(() => Ban, { nullable: true, description: 'Null unless they are banned.' })
  ban!: Ban | null;

  @Field(() => IntakeAllowance, { nullable: true, description: 'Null if they have no limit.' })
  allowance!: IntakeAllowance | null;
}

import { TextField } from '@parley/kit';
import { Field, InputType } from 'type-graphql';

export const newPasswordDescription =
  '8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8.';

@InputType('PasswordChangeInput', { description: 'A change of password.' })
export class PasswordChangeInput {
  @TextField('The password until now.')
  currentPassword!: string;

  @Field(() => String, { description: newPasswordDescription })
  newPassword!: string;
}

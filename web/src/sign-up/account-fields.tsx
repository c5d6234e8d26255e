import { useLingui } from '@lingui/react/macro';
import { PasswordField, TextField, type FieldProps } from '@parley/ui-kit';
import { passwordLimits } from '../settable-limits';

type Props = Omit<FieldProps<string>, 'label'> & { autoFocus?: boolean };

export function EmailField(field: Props) {
  const { t } = useLingui();
  return <TextField {...field} label={t`E-mail address`} type="email" autoComplete="email" />;
}

export function FullNameField(field: Props) {
  const { t } = useLingui();
  return <TextField {...field} label={t`Full name`} autoComplete="name" />;
}

export function UsernameField(field: Props) {
  const { t } = useLingui();
  return (
    <TextField
      {...field}
      label={t`Username`}
      description={t`Others will see it, and it cannot be changed. 2 to 25 letters, digits, hyphens or &.`}
      autoComplete="username"
    />
  );
}

interface PasswordProps extends FieldProps<string> {
  personalWords: (string | null)[];
}

export function NewPasswordField({ personalWords, ...field }: PasswordProps) {
  const { t } = useLingui();
  const least = passwordLimits.passwordLeastCharacters;
  return (
    <PasswordField
      {...field}
      description={t`At least ${least} characters, with a lower-case letter, a capital, a digit and a special character.`}
      purpose="new"
      leastLength={least}
      personalWords={personalWords.flatMap((word) => word || [])}
    />
  );
}

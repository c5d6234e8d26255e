import { isFieldErrorCode, type FieldErrorCode } from '@parley/schema';
import type { FieldProps } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import {
  useController,
  type Control,
  type FieldValues,
  type Path,
  type PathValue,
} from 'react-hook-form';

interface Props<Values extends FieldValues, Name extends Path<Values>, Checked> {
  form: { control: Control<Values, unknown, Checked> };
  name: Name;
  /** Replaces the general wording of an error with one for this field. */
  messages?: Partial<Record<FieldErrorCode, string>>;
  children: (field: Omit<FieldProps<PathValue<Values, Name>>, 'label'>) => ReactNode;
}

/** Connects any field of the ui-kit to one value of a form. */
export function Field<Values extends FieldValues, Name extends Path<Values>, Checked>({
  form,
  name,
  messages,
  children,
}: Props<Values, Name, Checked>) {
  const { field, fieldState } = useController({ control: form.control, name });
  const code = fieldState.error?.type;
  const ownMessage = isFieldErrorCode(code) ? messages?.[code] : undefined;
  return children({ ...field, error: ownMessage ?? fieldState.error?.message });
}

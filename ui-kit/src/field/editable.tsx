import { useState, type ComponentType } from 'react';

/** For stories: keeps a field's value, so that it can be typed in. */
export function editable<Props extends { value: unknown }>(Field: ComponentType<Props>) {
  return function Editable(props: Props) {
    const [value, setValue] = useState<unknown>(props.value);
    return <Field {...props} value={value} onChange={setValue} />;
  };
}

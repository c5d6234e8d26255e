import { useState, type ComponentType } from 'react';

interface Valued {
  value: unknown;
  onChange(value: unknown): void;
}

/** For stories: keeps a field's value, so that it can be typed in, and reports each change. */
export function editable<Props extends Valued>(Field: ComponentType<Props>) {
  return function Editable(props: Props) {
    const [value, setValue] = useState<unknown>(props.value);
    function change(value: unknown) {
      setValue(value);
      props.onChange(value);
    }
    return (
      <div style={{ maxWidth: '36rem' }}>
        <Field {...props} value={value} onChange={change} />
      </div>
    );
  };
}

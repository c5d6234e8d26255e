import { useLingui } from '@lingui/react/macro';
import { Select as AriaSelect, SelectValue } from 'react-aria-components';
import { styled } from 'styled-components';
import { valuesOf, type Option } from '../field/option';
import { Icon } from '../icon/icon';
import { OptionList } from './option-list';
import { selectLayout, Trigger } from './select-parts';

export interface FilterSelectProps<Value extends string> {
  label: string;
  /** Shown while nothing is chosen, such as "All types". */
  emptyLabel: string;
  options: Option<Value>[];
  value: Value[];
  onChange: (value: Value[]) => void;
}

/** Several options, in the room of one. It only counts them: a `FilterBar` names each. */
export function FilterSelect<Value extends string>(props: FilterSelectProps<Value>) {
  const { label, emptyLabel, options, value, onChange } = props;
  const { t } = useLingui();
  const count = value.length;
  return (
    <Root
      aria-label={label}
      selectionMode="multiple"
      allowsEmptyCollection
      value={value}
      onChange={(keys) => onChange(valuesOf(keys, options))}
    >
      <Trigger>
        <SelectValue>{count > 0 ? t`${label} (${count})` : emptyLabel}</SelectValue>
        <Icon name="chevronDown" />
      </Trigger>
      <OptionList options={options} />
    </Root>
  );
}

const Root = styled(AriaSelect<object, 'multiple'>)`
  ${selectLayout}

  button [data-placeholder] {
    color: inherit;
  }
`;

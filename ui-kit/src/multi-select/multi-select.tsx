import { useLingui } from '@lingui/react/macro';
import { use, type ComponentProps } from 'react';
import { ComboBox, ComboBoxStateContext } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { BareInput, InputGroup, InsetButton } from '../field/input-group';
import { valuesOf, type Option } from '../field/option';
import { useFocusHandle } from '../field/use-focus-handle';
import { Icon } from '../icon/icon';
import { OptionList } from '../select/option-list';
import { Tags } from '../tag-field/tags';

export interface MultiSelectProps<Value extends string> extends FieldProps<Value[]> {
  options: Option<Value>[];
  placeholder?: string;
}

/** Several options out of many, found by typing and kept as tags. */
export function MultiSelect<Value extends string>({
  label,
  description,
  error,
  options,
  placeholder,
  onChange,
  ref,
  ...props
}: MultiSelectProps<Value>) {
  const { t } = useLingui();
  const input = useFocusHandle<HTMLInputElement>(ref);
  const chosen = props.value.flatMap((key) => options.find(({ value }) => value === key) ?? []);

  return (
    <Root>
      <Search
        {...props}
        {...validity(error)}
        selectionMode="multiple"
        onChange={(keys) => onChange(valuesOf(keys, options))}
        allowsEmptyCollection
      >
        <FieldLabel>{label}</FieldLabel>
        <InputGroup>
          <SearchInput ref={input} placeholder={placeholder} />
          <InsetButton>
            <Icon name="chevronDown" />
          </InsetButton>
        </InputGroup>
        <FieldHelp description={description} error={error} />
        <OptionList options={options} />
      </Search>
      <Tags
        label={t`Chosen: ${label}`}
        tags={chosen}
        isDisabled={props.isDisabled}
        onRemove={(removed) => {
          if (removed.size === chosen.length) input.current?.focus();
          onChange(props.value.filter((value) => !removed.has(value)));
        }}
      />
    </Root>
  );
}

/** Tab only leaves. By default it would also toggle the option that the pointer happens to be over. */
function SearchInput(props: Pick<ComponentProps<'input'>, 'ref' | 'placeholder'>) {
  const state = use(ComboBoxStateContext);
  return (
    <BareInput
      {...props}
      onKeyDownCapture={({ key }) => {
        if (key === 'Tab') state?.selectionManager.setFocusedKey(null);
      }}
    />
  );
}

const Root = styled.div`
  ${fieldLayout}
`;

const Search = styled(ComboBox<object, 'multiple'>)`
  ${fieldLayout}
`;
